//! Settles how KataGo is run: by the flags, else by the user's remembered choices, else as suits the machine.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kifu_files::engine_choices;
use kifu_messages::{Message, message};
use kifu_workbench::protocol::{EngineChoices, EngineSetup, Network, Refusal};
use kifu_workbench::store::display_name;

use super::installation::{self, Build};
use super::networks::{self, Found};
use super::settings::{BATCH, KataGoSettings, THREADS, USUAL_VISITS, VISITS};

/// Both as in KataGo's `analysis_example.cfg`.
const THREADS_FOR_GPU: u32 = 32;
const USUAL_BATCH: u32 = 64;

pub struct Effort {
    pub visits: u32,
    /// In all.
    pub threads: u32,
    pub batch: u32,
}

pub struct Launch {
    pub program: PathBuf,
    pub model: PathBuf,
    pub effort: Effort,
}

pub fn launch(settings: &KataGoSettings) -> Result<Launch> {
    let program = installation::program(settings.program.as_deref())?;
    let remembered = engine_choices::read();
    let build = Build::of(&program);
    let model = model(settings, &remembered, &program, &build)?;
    Ok(Launch { effort: effort(settings, &remembered, &build), program, model })
}

fn model(settings: &KataGoSettings, remembered: &EngineChoices, program: &Path, build: &Build) -> Result<PathBuf> {
    if let Some(path) = &settings.model {
        ensure!(path.is_file(), "there is no network {}", path.display());
        return Ok(path.clone());
    }
    let found = offered(settings, remembered, program);
    let chosen = found.iter().find(|network| Some(display_name(&network.path)) == remembered.network);
    let network = chosen.or_else(|| networks::suited(&found, build.is_on_cpu()));
    Ok(network.context(message!("refusal.katago-no-network"))?.path.clone())
}

/// The networks that are found, and those that the user has named.
fn offered(settings: &KataGoSettings, remembered: &EngineChoices, program: &Path) -> Vec<Found> {
    let mut all = networks::find(program);
    let named = settings.model.as_deref().into_iter().chain(remembered.network.as_deref().map(Path::new));
    for network in named.filter_map(Found::at) {
        if all.iter().all(|known| known.path != network.path) {
            all.push(network);
        }
    }
    all
}

fn effort(settings: &KataGoSettings, remembered: &EngineChoices, build: &Build) -> Effort {
    // A processor gains nothing from batches. Each of two positions may then have every core.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get) as u32;
    let usual_threads = if build.is_on_cpu() { (2 * cores).min(THREADS_FOR_GPU) } else { THREADS_FOR_GPU };
    Effort {
        visits: settings.visits.or(remembered.visits.filter(|it| VISITS.contains(it))).unwrap_or(USUAL_VISITS),
        threads: settings.threads.or(remembered.threads.filter(|it| THREADS.contains(it))).unwrap_or(usual_threads),
        batch: settings.batch.or(remembered.batch.filter(|it| BATCH.contains(it))).unwrap_or(USUAL_BATCH),
    }
}

/// For the app's engine panel.
pub fn describe(settings: &KataGoSettings) -> EngineSetup {
    let remembered = engine_choices::read();
    let program = installation::program(settings.program.as_deref()).ok();
    let build = program.as_deref().map(Build::of).unwrap_or_default();
    let Effort { visits, threads, batch } = effort(settings, &remembered, &build);
    let listed = |network: Found| Network {
        path: display_name(&network.path),
        name: networks::short_name(&network.path),
        bytes: network.bytes,
        is_slow: build.is_on_cpu() && network.is_slow_on_cpu(),
    };
    let (network, problem) = match launch(settings) {
        Ok(launch) => (Found::at(&launch.model).map(|network| display_name(&network.path)), None),
        Err(error) => (None, Some(Refusal::from(error).cause)),
    };
    EngineSetup {
        networks: program.iter().flat_map(|program| offered(settings, &remembered, program)).map(listed).collect(),
        program: program.as_deref().map(display_name),
        is_on_cpu: build.is_on_cpu(),
        version: build.version,
        backend: build.backend,
        choices: EngineChoices { network, visits: Some(visits), threads: Some(threads), batch: Some(batch) },
        problem: problem.as_ref().map(Message::to_string),
        problem_message: problem,
    }
}

/// Remembers the choices, which then count instead of their flags. A network must be one that is offered.
pub fn choose(settings: &mut KataGoSettings, choices: &EngineChoices) -> Result<()> {
    if let Some(path) = &choices.network {
        let is_offered = describe(settings).networks.iter().any(|network| network.path == *path);
        ensure!(is_offered, message!("refusal.katago-unknown-network"));
    }
    for (number, range) in [(choices.visits, VISITS), (choices.threads, THREADS), (choices.batch, BATCH)] {
        let refusal = message!("refusal.katago-number", least = *range.start(), most = *range.end());
        ensure!(number.is_none_or(|number| range.contains(&number)), refusal);
    }
    let earlier = engine_choices::read();
    engine_choices::write(&EngineChoices {
        network: choices.network.clone().or(earlier.network),
        visits: choices.visits.or(earlier.visits),
        threads: choices.threads.or(earlier.threads),
        batch: choices.batch.or(earlier.batch),
    })?;
    settings.model.take_if(|_| choices.network.is_some());
    settings.visits.take_if(|_| choices.visits.is_some());
    settings.threads.take_if(|_| choices.threads.is_some());
    settings.batch.take_if(|_| choices.batch.is_some());
    Ok(())
}
