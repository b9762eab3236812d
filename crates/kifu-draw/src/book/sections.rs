//! Divides a game into figures and diagrams, in the order of a book.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use kifu::Game;
use kifu::internal::lines;
use kifu_messages::{Message, message};

use super::section::{Draft, Section};
use crate::limits::{DrawError, MOST_FIGURES};
use crate::options::Options;

fn drafts(game: &Game, options: &Options) -> Result<Vec<Draft>> {
    let has_figures = lines::main_scenes(game).any(|scene| scene.go().is_some_and(|go| go.figure().is_some()));
    let count = if options.has_variations { game.node_count() } else { game.main_line().count() };
    let mut drafts = Vec::<Draft>::new();
    for (node, scene) in game.nodes().zip(game.scenes()).take(count) {
        let first_sibling = node.parent().map(|parent| parent.number() + 1);
        let replaces = first_sibling.filter(|&first| first != scene.node_number());
        let next = match drafts.last() {
            None => Draft::new(&scene, None, None, options),
            Some(_) if replaces.is_some() => Draft::new(&scene, None, replaces, options),
            Some(last) if last.ends_before(&scene, options.moves_per_figure) => {
                Draft::new(&scene, Some(last), None, options)
            }
            Some(_) => None,
        };
        if let Some(mut next) = next {
            if let Some(blank) = drafts.pop_if(|last| replaces.is_none() && last.is_blank()) {
                next.nodes = blank.nodes;
                next.replaces = blank.replaces;
            }
            next.is_manual |= next.is_main && has_figures;
            drafts.push(next);
        }
        if let Some(draft) = drafts.last_mut() {
            draft.add(&scene, options.catalogue);
        }
        ensure!(drafts.len() <= MOST_FIGURES, DrawError::TooManyFigures);
    }
    Ok(drafts)
}

/// Each section is followed by the variations of its moves, and then by the rest of its line.
pub fn sections(game: &Game, options: &Options) -> Result<Vec<Section>> {
    let drafts = drafts(game, options)?;
    let starts: Vec<_> = drafts.iter().map(|draft| (*draft.nodes.start(), draft.replaces)).collect();
    let mut variations = BTreeMap::<usize, Vec<usize>>::new();
    for (index, (_, replaces)) in starts.iter().enumerate() {
        replaces.iter().for_each(|&node| variations.entry(node).or_default().push(index));
    }
    let crop = options.cropper(game)?;
    let mut drafts: Vec<_> = drafts.into_iter().map(Some).collect();
    let mut sections = Vec::new();
    let mut figures = 0;
    let mut diagrams = 0;
    // The sections still to come, the next one last, each with the move that its line replaces.
    let mut waiting = vec![(0, None::<Message>)];
    while let Some((index, origin)) = waiting.pop() {
        let Some(draft) = drafts.get_mut(index).and_then(Option::take) else { continue };
        if starts.get(index + 1).is_some_and(|(_, replaces)| replaces.is_none()) {
            waiting.push((index + 1, origin.clone()));
        }
        if !draft.needs_board() {
            for (_, indices) in variations.range(draft.nodes.clone()).rev() {
                waiting.extend(indices.iter().rev().map(|&index| (index, origin.clone())));
            }
            sections.extend(draft.without_board(origin, options.catalogue));
            continue;
        }
        let numbered = if draft.is_main {
            figures += 1;
            message!("booklet.figure", number = figures)
        } else {
            diagrams += 1;
            message!("booklet.diagram", number = diagrams)
        };
        let name = draft.title.clone().unwrap_or_else(|| options.catalogue.say(&numbered));
        for (&node, indices) in variations.range(draft.nodes.clone()).rev() {
            waiting.extend(indices.iter().rev().map(|&index| (index, Some(draft.origin(node, &name)))));
        }
        sections.push(draft.finish(name, origin, &crop, options.catalogue));
    }
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;
    use crate::go::figure::tests::content;
    use crate::subject::Subject;

    fn outline(record: &str, moves_per_figure: usize) -> Vec<String> {
        let document = Document::from_bytes(record);
        let sections = sections(&document.games()[0], &Options { moves_per_figure, ..Options::default() }).unwrap();
        let line = |section: &Section| {
            let board = if let Some(Subject::Go(diagram)) = &section.subject {
                content(diagram)
            } else {
                section.notation.len().to_string()
            };
            format!("{} ({}): {board}", section.title.as_deref().unwrap_or("-"), section.subtitle)
        };
        sections.iter().map(line).collect()
    }

    #[test]
    fn figures_end_after_so_many_moves_at_hotspots_and_before_setup() {
        assert_eq!(
            outline("(;;B[aa];W[bb];B[cc];C[Still here.];W[dd]HO[1];B[ee];AE[aa];W[ff])", 3),
            [
                "Figure 1 (moves 1–3): 1=aa 2=bb 3=cc",
                "Figure 2 (move 4): 4=dd",
                "Figure 3 (move 5): 5=ee",
                "Figure 4 (move 6): 6=ff"
            ]
        );
    }

    #[test]
    fn marks_of_two_comments_never_share_a_figure() {
        assert_eq!(
            outline("(;;B[aa]LB[dd:A];W[bb]CR[bb];B[cc]LB[ee:A];W[ee])", 50),
            ["Figure 1 (moves 1–2): 1=aa 2=bb", "Figure 2 (move 3): 3=cc", "Figure 3 (move 4): 4=ee"]
        );
    }

    #[test]
    fn fg_alone_splits_and_variations_follow_their_figure() {
        let record = "(;;FG[257:Opening]B[aa](;W[bb]HO[1];B[cc];FG[2:Hidden]W[dd](;B[ee])(;B[ff]))(;FG[257:Dia. 1]MN[1]W[gg](;B[hh])(;B[ii])))";
        assert_eq!(
            outline(record, 1),
            [
                "Opening (moves 1–3): 1=aa 2=bb 3=cc",
                "Dia. 1 (moves 1–2, instead of 2 in Opening): 1=gg 2=hh",
                "Diagram 2 (move 2, instead of 2 in Dia. 1): 2=ii",
                "- (moves 4–5): 4=dd 5=ee",
                "Diagram 3 (move 5, instead of move 5): 5=ff",
            ]
        );
    }

    #[test]
    fn under_fg_a_figure_ends_only_where_two_comments_use_one_sign() {
        let record = "(;FG[259:];B[aa]LB[dd:A]C[At A.];W[bb]LB[dd:A][ee:B]C[At B.];B[cc]LB[ff:A]C[At A.];W[gg]TR[aa])";
        assert_eq!(outline(record, 50), ["- (moves 1–2): 1=aa 2=bb", "- (moves 3–4): 3=cc 4=gg"]);
    }

    #[test]
    fn a_variation_without_moves_has_a_board_only_to_show_something() {
        assert_eq!(
            outline("(;;B[aa](;W[bb])(;C[Or resign.])(;)(;TR[aa])(;AW[dd])(;(;W[cc])(;W[ee])))", 50),
            [
                "Figure 1 (moves 1–2): 1=aa 2=bb",
                "Remark (instead of 2 in Figure 1): 0",
                "Diagram 1 (): ",
                "Diagram 2 (): ",
                "Diagram 3 (move 2, instead of 2 in Figure 1): 2=cc",
                "Diagram 4 (move 2, instead of 2 in Diagram 3): 2=ee",
            ]
        );
    }

    #[test]
    fn gungi_has_a_diagram_at_each_annotated_move() {
        let record = "[Mode \"intro\"]\n\n1.兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1)? 2.兵(7-9-1)(6-9-1) {[%hotspot 1]} 兵(3-9-1)(4-9-1) *";
        assert_eq!(outline(record, 50), ["Figure 1 (): 2", "Figure 2 (): 1", "Figure 3 (): 1"]);
    }
}
