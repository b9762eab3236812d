//! Keeps the app's `data.d.ts` true to these types. `SNAPSHOTS=overwrite cargo test` writes it anew.

use ts_rs::{Config, TS};

use super::{
    catalog, counting, edits, go, gungi, matches, new_game, nodes, overview, patch, problems, refusal, shelf, state,
    update,
};
use crate::{analysis, json, query};

/// The types that ts-rs cannot derive: those of another crate, and those that are joined as bytes.
const BY_HAND: &str = "
export type Message = { id: string, args?: Record<string, Argument> };

export type Argument = string | number | Message | Array<Message>;

export type GameData = Overview & { nodes: Array<NodeData> };
";

#[test]
#[allow(clippy::disallowed_methods, reason = "this test keeps a source file up to date")]
fn the_browser_has_the_same_types() {
    let config = Config::new().with_large_int("number");
    macro_rules! declare {
        ($($type:ty),*) => { [$(format!("{}export {}\n", <$type>::docs().unwrap_or_default(), <$type>::decl(&config))),*].join("\n") };
    }
    let types = declare!(
        json::Side,
        json::Both<()>,
        json::Valuation,
        json::Clock,
        json::Finding,
        catalog::Catalog,
        catalog::CatalogEntry,
        overview::Overview,
        overview::Info,
        overview::InfoItem,
        problems::ProblemData,
        problems::SetQuery,
        problems::Worksheet,
        counting::CountData,
        json::ScoreParts,
        nodes::NodeData,
        go::GoBoard,
        go::GoNode,
        go::Marks,
        gungi::GungiBoard,
        gungi::PieceNames,
        gungi::GungiNode,
        gungi::LegalMove,
        gungi::Trial,
        state::FileState,
        state::Origin,
        state::DraftOffer,
        update::Update,
        update::News,
        patch::Patch,
        edits::ChangeRequest,
        edits::Writer,
        edits::Field,
        edits::Action,
        edits::EditRequest,
        edits::Placing,
        edits::ShapeName,
        new_game::NewGame,
        new_game::Sample,
        refusal::Refusal,
        refusal::Reason,
        refusal::OthersWork,
        shelf::Shelf,
        shelf::ShelfEntry,
        matches::Matches,
        state::ReviewState,
        state::OtherReview,
        super::AnalysisReport,
        analysis::Analysis,
        analysis::AnalyzedMove,
        analysis::Way,
        analysis::Level,
        super::EngineSetup,
        super::Network,
        super::EngineChoices,
        analysis::Summary,
        analysis::PlayerSummary,
        analysis::TurningPoint,
        matches::NextRow,
        matches::Match,
        matches::Novelty,
        catalog::Admitted,
        query::RegionPlace,
        query::GameFilter,
        query::WantedResult
    );
    let text =
        format!("// Generated from kifu-workbench's protocol by `SNAPSHOTS=overwrite cargo test`.\n\n{types}{BY_HAND}");
    snapbox::assert_data_eq!(
        text.replace(" \n", "\n"),
        snapbox::file!["../../../kifu-web/backend/data.d.ts": Text].raw()
    );
}
