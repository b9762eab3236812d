//! The positions that tabs are watching, and what the engines have said of earlier ones.

use std::collections::{BTreeMap, HashMap, VecDeque};

use kifu::GameKind;
use kifu_messages::Message;

use crate::analysis::{Answer, Evaluation, Inquiry, Purpose};
use crate::engines::{Engines, Heard};
use crate::protocol::{AnalysisReport, Refusal};

/// Each takes a few kilobytes.
const MOST_REMEMBERED: usize = 4000;

/// Names a watch for as long as its host keeps it.
pub type WatchId = usize;

#[derive(Clone)]
struct Finding {
    evaluation: Evaluation,
    is_final: bool,
}

struct Watch {
    inquiry: Inquiry,
    key: u64,
    /// That of its question, while the engine has it.
    number: Option<usize>,
    finding: Option<Finding>,
    failure: Option<Message>,
    starting: Option<String>,
    has_news: bool,
}

impl Watch {
    fn ask(&mut self, engines: &mut Engines) {
        let Inquiry { question, purpose, .. } = &self.inquiry;
        match engines.started(question.game()).and_then(|engine| engine.submit(question.clone(), *purpose)) {
            Ok(number) => self.number = Some(number),
            Err(error) => self.fail(Refusal::from(error).cause),
        }
    }

    fn fail(&mut self, cause: Message) {
        self.number = None;
        self.failure = Some(cause);
        self.has_news = true;
    }

    /// A search starts from nothing each time, and must first overtake what an earlier one has found.
    fn learn(&mut self, evaluation: &Evaluation, is_final: bool) {
        if is_final {
            self.number = None;
        }
        if is_final || self.finding.as_ref().is_none_or(|known| known.evaluation.visits < evaluation.visits) {
            self.finding = Some(Finding { evaluation: evaluation.clone(), is_final });
            self.has_news = true;
        }
    }

    fn is_open_at(&self, game: GameKind) -> bool {
        self.number.is_some() && self.inquiry.question.game() == game
    }
}

#[derive(Default)]
pub struct Watches {
    watches: BTreeMap<WatchId, Watch>,
    latest_id: WatchId,
    remembered: HashMap<u64, Finding>,
    /// The keys of those, the oldest first.
    ages: VecDeque<u64>,
}

impl Watches {
    pub fn has_work(&self) -> bool {
        self.watches.values().any(|watch| watch.number.is_some())
    }

    pub fn add(&mut self, inquiry: Inquiry, engines: &mut Engines) -> WatchId {
        let key = inquiry.question.key(inquiry.purpose);
        let finding = self.remembered.get(&key).cloned();
        let is_answered = finding.as_ref().is_some_and(|finding| finding.is_final);
        let has_news = finding.is_some();
        let mut watch = Watch { inquiry, key, number: None, finding, failure: None, starting: None, has_news };
        if !is_answered {
            watch.ask(engines);
        }
        self.latest_id += 1;
        self.watches.insert(self.latest_id, watch);
        self.latest_id
    }

    pub fn remove(&mut self, id: WatchId, engines: &mut Engines) {
        let Some(watch) = self.watches.remove(&id) else { return };
        if let Some((number, engine)) = watch.number.zip(engines.running(watch.inquiry.question.game())) {
            engine.cancel(number);
        }
        if let Some(finding) = watch.finding.filter(|_| !matches!(watch.inquiry.purpose, Purpose::Move { .. })) {
            self.remember(watch.key, finding);
        }
    }

    fn remember(&mut self, key: u64, finding: Finding) {
        match self.remembered.get(&key) {
            Some(known) if known.is_final => return,
            Some(_) => {}
            None => self.ages.push_back(key),
        }
        self.remembered.insert(key, finding);
        if self.ages.len() > MOST_REMEMBERED {
            self.ages.pop_front().and_then(|oldest| self.remembered.remove(&oldest));
        }
    }

    pub fn hear(&mut self, game: GameKind, heard: &Heard, engines: &mut Engines) {
        let starting = engines.running(game).and_then(|engine| engine.starting());
        for watch in self.watches.values_mut().filter(|watch| watch.is_open_at(game)) {
            watch.has_news |= watch.starting != starting;
            watch.starting.clone_from(&starting);
            let answers = match heard {
                Ok(answers) => answers,
                Err(cause) => {
                    watch.fail(cause.clone());
                    continue;
                }
            };
            for answer in answers {
                match answer {
                    _ if Some(answer.number()) != watch.number => {}
                    Answer::Partial(_, evaluation) => watch.learn(evaluation, false),
                    Answer::Evaluation(_, evaluation) => watch.learn(evaluation, true),
                    Answer::Refusal(_, cause) => watch.fail(cause.clone()),
                    Answer::Warning(..) => {}
                }
            }
        }
    }

    /// For another engine: nothing that the last one has said holds.
    pub fn start_again(&mut self, game: GameKind, engines: &mut Engines) {
        self.remembered.clear();
        self.ages.clear();
        for watch in self.watches.values_mut().filter(|watch| watch.is_open_at(game)) {
            watch.finding = None;
            watch.ask(engines);
        }
    }

    /// What is new since the last call. A watch that is unknown, as after a new start, has ended with nothing.
    pub fn report(&mut self, id: WatchId) -> Option<AnalysisReport> {
        let Some(watch) = self.watches.get_mut(&id) else {
            return Some(AnalysisReport { is_last: true, ..AnalysisReport::default() });
        };
        std::mem::take(&mut watch.has_news).then(|| {
            let evaluation = watch.finding.as_ref().map(|finding| &finding.evaluation);
            AnalysisReport {
                analysis: evaluation.map(|evaluation| watch.inquiry.analysis(evaluation)),
                choice: evaluation.and_then(|evaluation| watch.inquiry.choice(evaluation)),
                starting: watch.starting.clone(),
                failure: watch.failure.as_ref().map(Message::to_string),
                failure_message: watch.failure.clone(),
                is_last: watch.number.is_none(),
            }
        })
    }
}
