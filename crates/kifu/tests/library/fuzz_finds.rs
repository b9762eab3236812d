//! Inputs on which a fuzzer once broke an invariant, cut down to their cause.

#[test]
fn each_find_holds() {
    for input in [
        "(;KM[about 375])",
        "(;KI[750]RU[Chinese])",
        "(;CA[xKM[]KI[11])",
        "(;KI[11];B[aa]KM[1x",
        "{first} [Mode \"intro\"] ( [Round \"1\"] 兵(7-1-1)(6-1-1)",
        "( {first} [Date \"2026\"] oops [Mode \"intro\"]",
        "(;KM[3.75]RU[\\Chinese])",
        "[Wiite 新帥(1-5-1)\n(4-1-1) ; rest\n1-0 {over}",
        "(;SZ[x]C[缁濊壓]é)",
        "(;C[缁濊壓](;)é)",
        "[FEN \"x\"] oops *[Open \" 兵(7-1-1)",
        "oops *\n5[White \"A\"]\n[FEN \"x\"]",
        "oops *\n{c} 5[White \"A\"] oops [FEN \"x\"]",
        "(;HA[2]AE[pd];W[aa])",
        "[Mode \"intro\"] oops 1-0 prose {first} [Mode \"intro\"] oops",
    ] {
        crate::invariants::of_a_record(input.as_bytes());
    }
}
