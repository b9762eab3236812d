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
