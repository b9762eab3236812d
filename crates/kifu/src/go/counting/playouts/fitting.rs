//! Fits the weights to finished games, so that playouts keep living stones and capture dead ones.
//!
//! It is a policy gradient in which both colours work together: a decision is rewarded if the chains near it end as
//! they did in the game more often than in the other playouts. `docs/counting.md` has the command.

use super::board::Board;
use super::features::{FEATURES, Features};
use super::playout::{CERTAIN, Playouts, Weights};
use super::random::Random;
use crate::go::counting::grid::{Cell, Grid};

const GAMES_IN_A_STEP: usize = 24;
const PLAYOUTS: usize = 8;
/// How far from a chain a decision is held to matter for it.
const REACH: usize = 3;
/// The penalty for each decision, which keeps playouts short.
const COST: f32 = 2e-5;
const FIRST_RATE: f32 = 0.6;
/// Draws the weights of rare features towards 0.
const DECAY: f32 = 5e-4;

/// A final position, and the same without its dead stones.
pub(in crate::go::counting) struct Example {
    pub(in crate::go::counting) grid: Grid,
    pub(in crate::go::counting) living: Grid,
}

/// What one decision adds to the gradient for each unit of reward.
struct Slope {
    at: usize,
    is_answer: bool,
    features: Features,
    slope: f32,
}

type Gradient = [[f32; FEATURES]; 2];

/// Improves on `start` with the Adam optimiser. Games that go wrong are drawn more often.
pub(in crate::go::counting) fn fit(start: &Weights, examples: &[Example], steps: usize) -> Weights {
    let mut weights = start.map(|table| table.map(f32::from));
    let rounded = |weights: &Gradient| weights.map(|table| table.map(|weight| weight.round() as i8));
    let mut moments = [[(0.0, 1.0); FEATURES]; 2];
    let mut difficulties = vec![0.1; examples.len()];
    let mut random = Random::default();
    for step in 0..steps {
        let current = rounded(&weights);
        let mut gradient = [[0.0; FEATURES]; 2];
        let mut games = 0;
        while games < GAMES_IN_A_STEP {
            let index = random.below(examples.len());
            if (random.below(1000) as f32) < 1000.0 * difficulties[index] + 25.0 {
                let worst = add_gradient(&mut gradient, &current, &examples[index], &mut random);
                difficulties[index] = difficulties[index] / 2.0 + worst * worst;
                games += 1;
            }
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let states = weights.as_flattened_mut().iter_mut().zip(moments.as_flattened_mut());
        for ((weight, (mean, square)), slope) in states.zip(gradient.as_flattened()) {
            *mean += 0.2 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight += rate * (*mean / (f32::sqrt(*square) + 0.05) - DECAY * *weight);
        }
    }
    rounded(&weights)
}

/// Returns how often the worst chain ended wrongly, from 0 to 1.
fn add_gradient(gradient: &mut Gradient, weights: &Weights, example: &Example, random: &mut Random) -> f32 {
    let grid = &example.grid;
    let mut playouts = Playouts { start: Board::new(grid), enclosed: grid.enclosed(), weights, random: random.split() };
    let mut slopes: [Vec<Slope>; PLAYOUTS] = Default::default();
    let ends: [Grid; PLAYOUTS] = std::array::from_fn(|playout| {
        playouts.play([Cell::Black, Cell::White][playout % 2], &mut |decision| {
            let slope = f32::from(decision.is_played) - decision.chance as f32 / CERTAIN as f32;
            let features = *decision.features;
            slopes[playout].push(Slope { at: decision.at, is_answer: decision.is_answer, features, slope });
        })
    });

    let mut rewards = vec![[0.0; PLAYOUTS]; grid.cells.len()];
    let mut worst = 0.0;
    for chain in grid.chains() {
        let errors = ends.each_ref().map(|end| error(example, &chain, end));
        let total: f32 = errors.iter().sum();
        if total == 0.0 {
            continue;
        }
        worst = f32::max(worst, total / PLAYOUTS as f32);
        // The loss is about the square of the error, since it is the majority of the playouts that must be right.
        let chain_rewards = errors.map(|error| {
            let usual = (total - error) / (PLAYOUTS - 1) as f32;
            (usual - error) * (usual + 0.05) * (chain.len() as f32).sqrt()
        });
        for at in grid.cleared().around(chain, REACH) {
            rewards[at].iter_mut().zip(chain_rewards).for_each(|(sum, reward)| *sum += reward);
        }
    }

    let usual_length = slopes.iter().map(Vec::len).sum::<usize>() as f32 / PLAYOUTS as f32;
    for (playout, slopes) in slopes.iter().enumerate() {
        let saving = COST * (usual_length - slopes.len() as f32);
        for decision in slopes {
            let reward: f32 = rewards[decision.at][playout];
            let damped = reward / (1.0 + reward.abs()).sqrt();
            for feature in decision.features {
                gradient[usize::from(decision.is_answer)][feature] += (damped + saving) * decision.slope;
            }
        }
    }
    worst
}

/// The share of a chain's points that a playout has given to the wrong side.
fn error(example: &Example, chain: &[usize], end: &Grid) -> f32 {
    let is_alive = example.living.cells[chain[0]].is_stone();
    let rightful = example.grid.black_lead(chain[0]) * if is_alive { 1 } else { -1 };
    let wrong_halves: i32 = chain.iter().map(|&at| 1 - rightful * end.black_lead(at)).sum();
    wrong_halves as f32 / (2 * chain.len()) as f32
}
