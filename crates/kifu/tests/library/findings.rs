use kifu::{Document, Severity};

use crate::{codes, scene};

#[test]
fn each_fault_has_its_code_and_names_what_is_wrong() {
    for (nodes, code, mention) in [
        (";C[and then", "cut-short", "C[and then"),
        (";B[aa] hello there ;W[bb]", "stray-text", "hello there"),
        (";[aa]", "missing-name", "[aa]"),
        (";B;W[aa]", "missing-value", "B has"),
        (";B[je]", "bad-point", "B[je] is off the 9×9 board"),
        (";AB[a]", "bad-point", "AB[a] is not a point"),
        ("(B[aa])", "missing-delimiter", ";"),
        ("(;B[aa]);B[bb]", "missing-delimiter", "("),
        (";B[aa]()", "empty-variation", "()"),
        (";B[aa]]", "surplus-bracket", "]"),
        (";C[a [3k]: b]", "unescaped-bracket", "C"),
        (";Black[aa]", "lowercase-name", "Black"),
        (";N[a]N[b]", "repeated-property", "N[b]"),
        (";V[1][2]", "surplus-value", "V[2]"),
        (";B[aa]W[bb]", "conflicting-properties", "W[bb]"),
        (";GW[1]UC[2]", "conflicting-properties", "UC[2]"),
        (";B[aa]TE[1]BM[1]", "conflicting-properties", "BM[1]"),
        (";AB[aa]BL[3]", "move-with-setup", "BL"),
        (";DO[]", "needs-move", "DO[]"),
        (";SZ[5]", "not-in-root", "SZ[5]"),
        (";PB[a];PW[b]", "second-game-info", "PW"),
        (";TR[aa:bb][bb]", "repeated-point", "bb"),
        (";TB[aa]TW[aa]", "repeated-point", "TB and TW"),
        (";LN[aa:bb][bb:aa]", "repeated-point", "LN[bb:aa]"),
        (";AB[cc:aa]", "repaired-value", "aa:cc"),
        (";GB[3]", "repaired-value", "GB[2]"),
        (";PL[X]", "ignored-value", "PL[X]"),
        (";CR[]", "ignored-value", "CR"),
        (";DD[][aa]", "ignored-value", "DD"),
        (";AR[aa:aa]", "ignored-value", "itself"),
        (";LB[aa]", "ignored-value", "colon"),
        (";SQ[zz]", "ignored-value", "off the"),
        ("KM[6,5]", "repaired-game-info", "KM[6.5]"),
        ("DT[2019-02-30]", "unreadable-game-info", "2019-02-30"),
        ("CA[klingon]", "unknown-charset", "klingon"),
    ] {
        let findings: Vec<_> = Document::from_bytes(format!("(;FF[4]SZ[9]{nodes})")).check().collect();
        assert_eq!(findings[0].code(), code, "{nodes}");
        assert!(findings[0].message().contains(mention), "{nodes}: {}", findings[0].message());
        assert!(findings.len() == 1 || code == "cut-short", "{nodes}: {findings:?}");
    }
}

#[test]
fn what_is_no_fault() {
    for game in
        ["(;)", "(;;(;;)(;))", "(;FF[4]XY[a\\]];B[tt];W[];W[aa]KO[];AB[bb]TB[])(;HA[0]BR[any]RU[any])", "( ; B\t[aa] )"]
    {
        assert_eq!(codes(game), [""; 0], "{game}");
    }
}

#[test]
fn the_first_wins() {
    let node = scene("(;FF[4]SZ[3];W[aa]B[bb]GW[1]GB[2]N[]N[one]N[two]C[a]C[b])", 1);
    assert_eq!(crate::diagram(&node), "O../.../...");
    assert_eq!(node.annotations().position_valuation().unwrap().kind(), "good_for_white");
    assert_eq!((node.annotations().name(), node.annotations().comment()), (Some("one"), Some("a\nb")));
}

#[test]
fn places_count_lines_and_characters_across_games() {
    let document = Document::from_bytes("(;CA[UTF-8]\r\nC[囲碁])(;CA[UTF-8]\n;B[aa]\n;C[囲碁]W[aa])");
    let findings: Vec<_> = document.check().collect();
    let [finding] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!((finding.line(), finding.column(), finding.game(), finding.node()), (4, 7, Some(2), Some(2)));
    let (line, highlight) = finding.excerpt();
    assert_eq!((line, &line[highlight]), (";C[囲碁]W[aa])", "W[aa]"));
}

#[test]
fn a_flood_of_warnings_is_counted_and_hides_no_error() {
    let findings: Vec<_> = Document::from_bytes(format!("(;{};B[a])", ";B[aa]".repeat(251))).check().collect();
    assert_eq!((findings.len(), findings[99].omitted()), (101, 150));
    assert_eq!(findings[100].severity(), Severity::Error);
}
