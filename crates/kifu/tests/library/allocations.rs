use kifu::Document;

fn allocations(text: String) -> u64 {
    allocation_counter::measure(|| drop(Document::from_bytes(text))).count_total
}

#[test]
fn parsing_allocates_nothing_for_a_node_or_a_value() {
    let game = |nodes| format!("(;FF[4]{})", "(;B[aa]C[a \\] comment]LB[bb:x][cc:y];W[bb])".repeat(nodes));
    let (small, large) = (allocations(game(100)), allocations(game(100_000)));
    // Only the few buffers that double as they grow may add any.
    assert!(large < small + 50, "{small} allocations grew to {large}");
}

#[test]
fn generating_gungi_moves_allocates_nothing() {
    let mut position = kifu::gungi::Position::start(kifu::gungi::Mode::Beginner);
    let (first, mut count) = (position.legal_moves()[0], 0);
    let counted = allocation_counter::measure(|| {
        let undo = position.make(first).unwrap();
        position.for_each_move(|_| count += 1);
        position.unmake(undo);
    });
    assert!(count > 100);
    assert_eq!(counted.count_total, 0);
}
