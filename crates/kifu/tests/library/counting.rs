//! Counting: each rule set, dead stones, seki, estimates and odd boards.

use kifu::Color::{Black, White};
use kifu::go::{Count, CountOptions, Point, PointSet, Rules};
use kifu::internal::{ALL_RULES, RecordedRules};
use kifu::{Document, Error};

use crate::point;

fn try_count(record: impl Into<Vec<u8>>, options: &CountOptions) -> Result<Count, Error> {
    Document::from_bytes(record).games()[0].main_line().last().unwrap().count(options)
}

fn count(record: &str, rules: Rules) -> Count {
    try_count(record, &CountOptions::new().rules(rules)).unwrap()
}

fn result(record: &str, rules: Rules) -> String {
    count(record, rules).result().to_string()
}

fn points(letters: &str) -> PointSet {
    letters.split_whitespace().map(point).collect()
}

/// The points of a diagram that have one of these signs.
fn marked(diagram: &str, signs: &str) -> PointSet {
    let rows = (0..).zip(diagram.split_whitespace());
    let all = rows.flat_map(|(row, line)| (0..).zip(line.chars()).map(move |(column, sign)| (column, row, sign)));
    all.filter(|&(_, _, sign)| signs.contains(sign)).map(|(column, row, _)| Point::new(column, row).unwrap()).collect()
}

/// A record of a diagram: `X` and `O` are living stones, `x` and `o` dead ones, and other signs are empty points.
fn set_up(diagram: &str) -> String {
    let rows: Vec<_> = diagram.split_whitespace().collect();
    let add = |name, signs| marked(diagram, signs).iter().map(|point| format!("{name}[{point}]")).collect::<String>();
    format!("(;SZ[{}:{}]{}{})", rows[0].len(), rows.len(), add("AB", "Xx"), add("AW", "Oo"))
}

/// `b` and `w` are territory, `B` and `W` only under area rules, and `.` is neutral.
fn assert_counted(diagram: &str) {
    for rules in [Rules::Japanese, Rules::Chinese] {
        let count = count(&set_up(diagram), rules);
        let (black, white) = if rules == Rules::Japanese { ("bo", "wx") } else { ("Bbo", "Wwx") };
        assert_eq!(count.dead(), &marked(diagram, "xo"), "dead in {diagram}");
        assert_eq!(count.territory(Black), &marked(diagram, black), "{rules:?} in {diagram}");
        assert_eq!(count.territory(White), &marked(diagram, white), "{rules:?} in {diagram}");
        assert!(!count.is_estimate(), "{diagram}");
    }
}

const INVADED: &str = "
    bbbbXOwww
    bobbXOwww
    bbbbXOwxw
    bbbXXOwxw
    bbbX.Owww
    bbbX.Owww
    bbbXXOwww
    bbbbXOwww
    bbbbXOwww";

const SEKI_WITH_EYES: &str = "
    BX.OWOXbb
    XXXOOOXbb
    OOOXXXXbb
    wwOXbbbbb
    wwOXXXXXX
    wwOOOOOOO
    wwwwwwwww";

/// Each side has built a wall in five moves, and White has lost a stone at `aa` in two more.
const PLAYED: &str = ";B[ca];W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[ce];W[de];B[ba];W[aa];B[ab]";

#[test]
fn invaders_are_dead_and_dame_are_nobodys() {
    assert_counted(INVADED);
}

#[test]
fn a_group_needs_two_eyes() {
    let two_eyes = "wOwOXbb OOOOXbb XXXXXbb bbbbbbb bbbbbbb";
    let one_eye = "booXbbb oooXbbb XXXXbbb bbbbbbb bbbbbbb";
    let false_eye = "boboXbb ooXXXbb XXXbbbb bbbbbbb bbbbbbb";
    let square_four = "bboXbbb bboXbbb oooXbbb XXXXbbb bbbbbbb";
    let straight_four = "wwwwOXb OOOOOXb XXXXXXb bbbbbbb bbbbbbb";
    for diagram in [two_eyes, one_eye, false_eye, square_four, straight_four] {
        assert_counted(diagram);
    }
}

#[test]
fn a_stone_on_the_vital_point_kills() {
    assert_counted("bXboXbb ooooXbb XXXXXbb bbbbbbb bbbbbbb");
    assert_counted("XXboXbb XbooXbb ooooXbb XXXXXbb bbbbbbb");
}

#[test]
fn seki_without_eyes_leaves_both_alive() {
    assert_counted(
        "
        .XXX.OXbb
        OOOOOOXbb
        XXXXXXXbb
        bbbbbbbbb",
    );
    assert_counted(
        "
        wwOX.OXbb
        wwOX.OXbb
        wwOXXOXbb
        wwOOOXXbb
        wwwwOXbbb",
    );
}

#[test]
fn eyes_in_seki_count_only_under_area_rules() {
    assert_counted(SEKI_WITH_EYES);
    for rules in ALL_RULES {
        let count = count(&set_up(SEKI_WITH_EYES), rules);
        let by_area = !matches!(rules, Rules::Japanese | Rules::Korean);
        assert_eq!(count.territory(Black).contains(point("aa")), by_area, "{rules:?}");
        assert_eq!(count.territory(White).contains(point("ea")), by_area, "{rules:?}");
    }
}

#[test]
fn each_rule_set_adds_up_its_own_parts() {
    let record = format!("(;SZ[6:5]KM[0.5]{PLAYED})");
    let parts = |rules, color| {
        let tally = count(&record, rules).tally(color);
        let parts = [tally.territory(), tally.stones(), tally.prisoners(), tally.pass_stones(), tally.compensation()];
        assert_eq!(tally.total(), parts.iter().sum::<u64>() as f64 + tally.komi());
        parts
    };
    for rules in ALL_RULES {
        let (black, white, expected) = match rules {
            Rules::Japanese | Rules::Korean => ([8, 0, 1, 0, 0], [10, 0, 0, 0, 0], "W+1.5"),
            Rules::Aga => ([8, 0, 1, 2, 0], [10, 0, 0, 1, 0], "W+0.5"),
            _ => ([8, 7, 0, 0, 0], [10, 5, 0, 0, 0], "W+0.5"),
        };
        assert_eq!([parts(rules, Black), parts(rules, White)], [black, white], "{rules:?}");
        assert_eq!(result(&record, rules), expected, "{rules:?}");
    }
}

#[test]
fn pass_stones_make_territory_equal_area() {
    let endings = [
        ("", [2, 1]),
        (";W[];B[]", [2, 1]),
        (";W[];B[];W[]", [2, 1]),
        (";W[fa]", [1, 1]),
        (";W[];B[bb];W[];B[]", [3, 1]),
        (";B[bb]", [3, 1]),
        (";W[fa];B[];W[fb];B[];W[]", [1, 2]),
    ];
    for (ending, expected) in endings {
        let record = format!("(;SZ[6:5]KM[7.5]{PLAYED}{ending})");
        let aga = count(&record, Rules::Aga);
        assert_eq!([Black, White].map(|color| aga.tally(color).pass_stones()), expected, "{ending}");
        assert_eq!(aga.result(), count(&record, Rules::Chinese).result(), "{ending}");
    }
}

#[test]
fn aga_counts_by_area_after_uneven_setup() {
    let record = set_up(INVADED);
    let aga = count(&record, Rules::Aga);
    assert_eq!(aga.tally(Black), count(&record, Rules::Chinese).tally(Black));
}

#[test]
fn handicap_is_compensated_however_it_is_placed() {
    let rest = ";W[da];B[cd];W[db];B[ce];W[dc];B[];W[dd];B[];W[de]";
    for start in ["AB[ca][cb][cc]", ";B[ca];B[cb];B[cc]", ";B[ca];W[];B[cb];W[];B[cc]"] {
        let record = format!("(;SZ[6:5]HA[3]KM[0.5]{start}{rest})");
        let results = ALL_RULES.map(|rules| result(&record, rules));
        assert_eq!(results, ["W+0.5", "W+0.5", "W+3.5", "W+2.5", "W+0.5", "W+0.5", "W+0.5"], "{start}");
        assert_eq!(count(&record, Rules::Chinese).tally(White).compensation(), 3);
        let aga = count(&record, Rules::Aga);
        assert_eq!([Black, White].map(|color| aga.tally(color).pass_stones()), [1, 3], "{start}");
    }
}

#[test]
fn a_tie_is_a_draw_but_under_ings_rules() {
    let record = format!("(;SZ[6:5]{PLAYED})");
    assert_eq!(result(&record, Rules::NewZealand), "0");
    assert_eq!(result(&record, Rules::Ing), "B+");
}

#[test]
fn rules_and_komi_come_from_the_record_unless_chosen() {
    let counted = |root: &str, options: CountOptions| {
        let count = try_count(format!("(;SZ[6:5]{root}{PLAYED})"), &options).unwrap();
        format!("{} {}", count.rules().name(), count.result())
    };
    assert_eq!(counted("", CountOptions::new()), "japanese W+1");
    assert_eq!(counted("RU[Ours]KM[7.5]", CountOptions::new()), "chinese W+7.5");
    assert_eq!(counted("AP[foxwq]KM[375]", CountOptions::new()), "chinese W+7.5");
    assert_eq!(counted("RU[NZ]KM[7]", CountOptions::new().komi(-2.0)), "new-zealand B+2");
    assert_eq!(counted("RU[NZ]KM[0.1]", CountOptions::new().rules(Rules::Korean)), "korean W+1.1");

    let recorded = RecordedRules::of(&Document::from_bytes("(;RU[AGA])").games()[0].info());
    assert_eq!((recorded.are_rules_assumed, recorded.is_komi_assumed), (false, true));
}

#[test]
fn rules_are_known_by_what_records_call_them() {
    let written = [
        (" Japanese 1989", Rules::Japanese),
        ("한국", Rules::Korean),
        ("中国规则", Rules::Chinese),
        ("stone_scoring", Rules::Chinese),
        ("NewZealand", Rules::NewZealand),
        ("GOE", Rules::Ing),
        ("应氏", Rules::Ing),
        ("koPOSITIONALscoreAREAtaxNONEsui1", Rules::TrompTaylor),
        ("koSITUATIONALscoreAREAtaxNONEsui1", Rules::NewZealand),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Rules::Aga),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", Rules::Chinese),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Rules::Japanese),
    ];
    for (name, rules) in written.into_iter().chain(ALL_RULES.map(|rules| (rules.name(), rules))) {
        assert_eq!(name.parse(), Ok(rules), "{name}");
    }
    let error = "gomoku".parse::<Rules>().unwrap_err().to_string();
    assert!(error.ends_with("japanese, korean, chinese, aga, new-zealand, ing, tromp-taylor"), "{error}");
}

#[test]
fn given_dead_stones_stand_for_their_chains_and_no_others_are_dead() {
    let count = try_count(set_up(INVADED), &CountOptions::new().dead(points("hc"))).unwrap();
    assert_eq!(count.dead(), &points("hc hd"));
    assert_eq!(count.territory(White), &marked(INVADED, "wx"));
    assert!(count.territory(Black).is_empty());
    assert!(!count.is_estimate());
}

#[test]
fn what_cannot_be_counted_is_an_error() {
    let error = |record: &str, options: CountOptions| try_count(record, &options).unwrap_err().to_string();
    let dead = |letters| CountOptions::new().dead(points(letters));
    assert_eq!(error("(;SZ[9])", dead("cc")), "there is no stone at C7 that could be dead");
    assert_eq!(error("(;SZ[9])", dead("ss")), "the dead stone ss is off the 9×9 board");
    assert_eq!(error("(;SZ[9])", CountOptions::new().komi(f64::NAN)), "the komi must be a finite number");
    let gungi = try_count(crate::seed("pgn/draft.pgn"), &CountOptions::new());
    assert_eq!(gungi.unwrap_err().to_string(), "only a game of Go can be counted");
}

#[test]
fn an_opening_is_estimated_alike_every_time() {
    let record = "(;SZ[9];B[cc];W[gc];B[cg];W[gg];B[de];W[fe])";
    let estimate = count(record, Rules::Japanese);
    assert!(estimate.is_estimate() && estimate.dead().is_empty());
    assert!(estimate.territory(Black).contains(point("be")) && estimate.territory(White).contains(point("he")));
    assert!(estimate.territory(Black).iter().all(|point| point.column() <= 4));
    assert!(estimate.territory(White).iter().all(|point| point.column() >= 4));
    assert_eq!(estimate, count(record, Rules::Japanese));

    let with_dead = try_count(record, &CountOptions::new().dead(points("gg"))).unwrap();
    assert_eq!(with_dead.dead(), &points("gg"));
    assert!(with_dead.is_estimate() && with_dead.territory(Black).contains(point("gg")));
}

#[test]
fn one_stone_does_not_own_the_board() {
    let estimate = count("(;SZ[13];B[dd])", Rules::Chinese);
    assert!(estimate.is_estimate() && estimate.dead().is_empty());
    assert!(estimate.territory(Black).len() < 40 && estimate.territory(White).is_empty());
}

#[test]
fn stones_without_liberties_are_dead_unless_their_neighbours_have_none_either() {
    assert_counted("oXbbb XXbbb bbbbb");
    assert_counted("XXOO XXOO");
}

#[test]
fn odd_boards_can_be_counted() {
    let records = [
        "(;SZ[1])",
        "(;SZ[1];B[aa];W[aa])",
        "(;SZ[1]AB[aa])",
        "(;SZ[2];B[aa];W[bb])",
        "(;SZ[2:19];B[aj];W[bj];B[bi])",
        "(;SZ[1:9];B[ab];W[ae])",
        "(;SZ[52])",
        "(;SZ[52]AB[aa:ZZ])",
        "(;SZ[52]AB[aa:zZ]AW[Aa:YZ])",
        "(;SZ[5]HA[4000000000];B[aa];W[aa];W[ba];W[ab];B[bb];B[aa];B[zz])",
    ];
    for record in records {
        let count = count(record, Rules::Aga);
        assert!(count.tally(Black).total().is_finite(), "{record}");
    }
    let empty = count("(;SZ[9]KM[6.5])", Rules::Japanese);
    assert!(empty.is_estimate());
    assert_eq!(empty.result().to_string(), "W+6.5");
    assert_eq!(result("(;SZ[3]AB[aa:cc])", Rules::Chinese), "B+9");
}

#[test]
fn any_scattering_of_stones_gives_a_consistent_count() {
    let mut state = 1_u32;
    let mut below = |bound: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) % bound
    };
    for _ in 0..40 {
        let (columns, rows) = (1 + below(6), 1 + below(6));
        let mut row = || (0..columns).map(|_| ['X', 'O', '.'][below(3) as usize]).collect::<String>();
        let diagram = (0..rows).map(|_| row()).collect::<Vec<_>>().join(" ");
        let judged = count(&set_up(&diagram), Rules::Chinese);
        let area = judged.tally(Black).total() + judged.tally(White).total();
        assert!(area <= f64::from(columns * rows), "{diagram}");
        let given = CountOptions::new().rules(Rules::Chinese).dead(judged.dead().clone());
        assert_eq!(try_count(set_up(&diagram), &given).unwrap(), judged, "{diagram}");
    }
}
