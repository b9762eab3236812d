use kifu::gungi::{Mode, Outcome, Position};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn moves_from(fen: &str, start: &str) -> String {
    let mut moves: Vec<_> =
        position(fen).legal_moves().iter().map(ToString::to_string).filter(|san| san.starts_with(start)).collect();
    moves.sort();
    moves.iter().map(|san| &san[start.len()..]).collect::<Vec<_>>().join(" ")
}

fn after(fen: &str, moves: &str) -> String {
    let mut position = position(fen);
    for san in moves.split(' ') {
        position.make(san.parse().unwrap()).unwrap();
    }
    position.to_string()
}

/// The counts are gungi.js's.
#[test]
fn perft_from_the_intro_start() {
    assert_eq!([0, 1, 2].map(|depth| Position::start(Mode::Intro).perft(depth)), [1, 154, 23716]);
}

#[test]
fn a_leap_flies_over_low_towers_and_is_closed_by_a_high_one_on_its_gate() {
    let archer = |rank_six| moves_from(&format!("m8/9/9/9/9/{rank_six}/4A4/9/8M -/- w 3 - 1"), "弓(7-5-1)");
    assert_eq!(archer("3ddd3"), "(5-4-1) (5-5-1) (5-6-1) (8-5-1)");
    assert_eq!(archer("5|d:d|3"), "(5-5-1) (5-6-1) (8-5-1)");
    assert_eq!(archer("4|d:d|4"), "(8-5-1)");
    let cannon = moves_from("m8/9/4|d:d:d|4/4d4/9/9/3|d:d:d||D:C||d:d:d|3/4|d:d:d|4/8M -/- w 3 - 1", "砲(7-5-2)");
    assert_eq!(cannon, "(4-5-2)付 取(4-5-1)");
}

#[test]
fn a_capture_takes_every_enemy_piece_and_the_rest_settle() {
    assert!(
        after("m8/9/9/9/4|d:W:n|4/4|D:D:J|4/9/9/8M -/- w 3 - 1", "小(6-5-3)取(5-5-2)")
            .starts_with("m8/9/9/9/4|W:J|4/4|D:D|4/")
    );
}

#[test]
fn betrayal() {
    let fen = |tower, hand| format!("4m4/9/9/9/4|{tower}|4/3|D:T|5/9/9/4M4 {hand}/- w 3 - 1");
    let onto = |tower, hand| moves_from(&fen(tower, hand), "謀(6-6-2)(5-5-3)");
    assert_eq!(onto("d:n", "D1N1"), "付 返兵 返兵槍 返槍");
    assert_eq!(onto("d:d", "D2"), "付 返兵 返兵兵");
    assert_eq!(onto("d:d", "D1"), "付");
    assert!(after(&fen("d:d", "D2"), "謀(6-6-2)(5-5-3)返兵").contains("|D:d:T|4/3D5/9/9/4M4 D1/-"));
    assert!(after(&fen("d:n", "D1N1"), "謀(6-6-2)(5-5-3)返槍兵").contains("|D:N:T|4/3D5/9/9/4M4 -/-"));
    assert!(after("4m4/9/9/9/9/9/4|t:D|4/9/4M4 T1/- w 3 - 1", "新謀(7-5-3)返謀").contains("|T:D:T|4/9/4M4 -/-"));
}

#[test]
fn the_draft_ends_for_both_with_black() {
    let start = Position::start(Mode::Advanced).to_string();
    for (moves, turn) in [
        ("新帥(9-5-1)", "b 3 wb 1"),
        ("新帥(9-5-1) 新帥(1-5-1)", "w 3 wb 2"),
        ("新帥(9-5-1)終 新帥(1-5-1) 新兵(3-5-1)", "b 3 b 1"),
        ("新帥(9-5-1) 新帥(1-5-1)終", "w 3 - 2"),
    ] {
        assert!(after(&start, moves).ends_with(turn), "{moves}");
    }
    assert_eq!(moves_from("4m4/9/9/9/9/9/9/9/4M4 D1/d1 w 3 wb 1", "新兵(7-1-1)"), "終");
}

#[test]
fn endings() {
    for (fen, outcome) in [
        ("9/9/9/9/9/9/9/9/8M -/- b 3 - 1", Some(Outcome::MarshalCaptured)),
        ("m8/9/9/9/9/9/9/7|d:g|d/G7M -/- w 3 - 1", Some(Outcome::Checkmate)),
        ("8m/9/7DD/7C1/9/9/9/9/M8 -/- b 3 - 1", Some(Outcome::Stalemate)),
        ("m8/9/9/9/9/9/9/9/8M -/- w 3 - 1", Some(Outcome::InsufficientMaterial)),
        ("9/9/9/9/9/9/9/7m1/8M -/- w 3 - 1", None),
        ("9/9/9/9/9/9/9/9/9 M1/m1 w 3 wb 1", None),
    ] {
        assert_eq!(
            (position(fen).outcome(), position(fen).legal_moves().is_empty()),
            (outcome, outcome.is_some()),
            "{fen}"
        );
    }
}

#[test]
fn a_refusal_says_why() {
    let fen = "4m4/9/9/9/4|d:d|4/1n2D4/1G7/9/4M4 W1/- w 1 - 1";
    for (san, reason) in [
        ("兵(7-5-1)(6-5-1)", "no such piece on 7-5"),
        ("槍(6-8-1)(7-8-2)付", "it is White's turn"),
        ("兵(6-5-2)(7-5-1)", "stands at tier 1"),
        ("兵(6-5-1)取(5-5-1)", "too high"),
        ("大(7-8-1)(5-8-1)", "blocked"),
        ("大(7-8-1)(6-8-2)", "needs 付"),
        ("大(7-8-1)取(6-8-2)", "end at tier 1"),
        ("大(7-8-1)(6-8-2)返槍", "only a tactician"),
        ("新兵(9-1-1)", "not in hand"),
        ("新侍(5-1-1)", "outside the arata range, which is ranks 6 to 9"),
        ("新侍(6-8-2)付", "opponent's piece"),
        ("新侍(9-5-2)付", "on top of the marshal"),
        ("新侍(9-1-1)終", "not drafting"),
    ] {
        let mut board = position(fen);
        let message = board.make(san.parse().unwrap()).unwrap_err().to_string();
        assert!(message.contains(reason), "{san}: {message}");
        assert_eq!(board.to_string(), fen);
    }
}

#[test]
fn an_error_in_a_fen_names_its_field() {
    let good = ["m8/9/9/9/9/9/9/9/8M", "D1/-", "w", "3", "-", "1"];
    for (field, text, cause) in [
        (0, "9/9", "2 ranks"),
        (0, "m8/9/9/9/9/9/9/9/9M", "rank 9 has 10 squares"),
        (0, "|m|8/9/9/9/9/9/9/9/8M", "tower of two or three"),
        (0, "x8/9/9/9/9/9/9/9/8M", "no piece"),
        (1, "D0/-", "count"),
        (1, "d1/-", "White's"),
        (1, "D1D1/-", "twice"),
        (2, "x", "w or b"),
        (3, "4", "mode"),
        (4, "bw", "drafting"),
        (5, "-4", "move number"),
    ] {
        let mut fields = good;
        fields[field] = text;
        let message = fields.join(" ").parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(&format!("field {}", field + 1)) && message.contains(cause), "{message}");
    }
}

#[test]
fn hands_keep_their_order_but_compare_by_count() {
    let fen = |hand| format!("m8/9/9/9/9/9/9/9/8M {hand}/- w 3 - 1");
    assert_eq!(position(&fen("D1G1")).to_string(), fen("D1G1"));
    assert_eq!(position(&fen("D1G1")), position(&fen("G1D1")));
}
