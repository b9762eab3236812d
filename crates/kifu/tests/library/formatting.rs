use kifu::{Document, FormatOptions};

use crate::{codes, formatted};

#[test]
fn the_layout_can_be_chosen() {
    let document = Document::from_bytes("(;SZ[5](;B[aa](;W[bb];B[cc];W[dd]C[a\nb](;B[ee])(;B[]))))");
    let options = FormatOptions::new().moves_per_line(2).newline("\r\n");
    assert_eq!(
        document.format(&options).unwrap().text(),
        "(;FF[4]GM[1]CA[UTF-8]SZ[5]\r\n;B[aa];W[bb]\r\n;B[cc]\r\n;W[dd]C[a\r\nb]\r\n(;B[ee])\r\n(;B[]))\r\n"
    );
    assert!(document.format(&FormatOptions::new().newline("<br />")).is_err());
}

#[test]
fn what_was_ignored_is_kept_aside() {
    let document = Document::from_bytes("mail\n(;FF[4]DT[2017.08.10 00:57];B[aa]W[bb]GW[1]GB[2]KX[earlier])");
    let result = document.format(&FormatOptions::new()).unwrap();
    assert_eq!(
        result.text(),
        "(;FF[4]GM[1]CA[UTF-8]SZ[19]DT[2017-08-10]KX[DT[2017.08.10 00:57\\]]\n;B[aa]GW[1]KX[earlier][W[bb\\]][GB[2\\]])\n"
    );
    assert_eq!(result.notes().len(), 2);
    assert_eq!(codes(result.text()), [""; 0]);
}

#[test]
fn a_record_of_another_game_is_not_interpreted() {
    assert_eq!(formatted(&b"(;GM[3]PB[Jos\xe9];B[e2e4]W[x])"[..]), "(;CA[UTF-8]GM[3]PB[José]\n;B[e2e4]W[x])\n");
}

#[test]
fn only_large_rectangles_are_compressed() {
    assert!(formatted("(;AB[aa:bb]VW[aa:jj])").contains("AB[aa][ba][ab][bb]VW[aa:jj]"));
}

#[test]
fn stray_text_after_a_parenthesis_is_kept_aside_too() {
    assert!(formatted("(;FF[4];B[aa]C[Joe [3k] (guest): nice;W[bb])").contains("KX[guest][: nice]"));
}
