//! Measures one model's CPU time and memory on the lines of a text file. It reads `/proc`, so it needs Linux.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use nightjar_models::{By, Earlier, Embedder, Judge, ModelError, ModelSettings, Parser, Reranker, Selector};

/// Lines in a call, as a worker would send them.
const BATCH: usize = 32;

#[derive(clap::Parser)]
struct Arguments {
    job: Job,
    /// One text on each line; for rerank and judge, two with a tab between (rerank uses every 32nd query)
    texts: PathBuf,
    #[command(flatten)]
    models: ModelSettings,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Job {
    Queries,
    Passages,
    Parse,
    Rerank,
    Select,
    Matter,
    Judge,
}

type Run = Box<dyn Fn(&[&str]) -> Result<(), ModelError>>;

async fn load(job: Job, settings: &ModelSettings) -> Result<Run, ModelError> {
    Ok(match job {
        Job::Queries => {
            let model = Embedder::load(settings).await?;
            Box::new(move |lines| lines.chunks(1).try_for_each(|query| model.queries(query).map(drop)))
        }
        Job::Passages => {
            let model = Embedder::load(settings).await?;
            Box::new(move |lines| model.passages(lines).map(drop))
        }
        Job::Parse => {
            let model = Parser::load(settings).await?;
            Box::new(move |lines| {
                model.parse(&lines.iter().flat_map(|line| sentences(line)).collect::<Vec<_>>()).map(drop)
            })
        }
        Job::Rerank => {
            let model = Reranker::load(settings).await?;
            Box::new(move |lines| {
                let (queries, passages): (Vec<_>, Vec<_>) = pairs(lines).unzip();
                model.score(queries[0], &passages).map(drop)
            })
        }
        Job::Select => {
            let model = Selector::load(settings).await?;
            let select = move |before: &str, line: &str| {
                let earlier = [Earlier { by: By::Other, text: before }];
                model.select(&earlier, line, std::slice::from_ref(&(0..line.len())), 0.5).map(drop)
            };
            Box::new(move |lines| lines.iter().rev().zip(lines).try_for_each(|(before, line)| select(before, line)))
        }
        Job::Matter => {
            let model = Judge::load(settings).await?;
            Box::new(move |lines| lines.iter().try_for_each(|line| model.matter(line).map(drop)))
        }
        Job::Judge => {
            let model = Judge::load(settings).await?;
            Box::new(move |lines| pairs(lines).try_for_each(|(earlier, later)| model.compare(earlier, later).map(drop)))
        }
    })
}

/// A rough split, good enough to time.
fn sentences(line: &str) -> Vec<Vec<&str>> {
    line.split_inclusive(['.', '?', '!']).map(|sentence| sentence.split_whitespace().collect()).collect()
}

fn pairs<'a>(lines: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    lines.iter().map(|line| line.split_once('\t').unwrap_or((line, line)))
}

fn cpu_milliseconds() -> anyhow::Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat").context("this program needs Linux")?;
    let ticks: f64 = stat.split(' ').skip(13).take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?;
    Ok(ticks * 10.0)
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Arguments { job, texts, models } = clap::Parser::parse();
    let text = fs::read_to_string(&texts).with_context(|| format!("cannot read {}", texts.display()))?;
    let lines: Vec<&str> = text.lines().collect();
    ensure!(!lines.is_empty(), "{} is empty", texts.display());

    let run = load(job, &models).await?;
    let loaded = cpu_milliseconds()?;
    lines.chunks(BATCH).try_for_each(run.as_ref())?;
    println!("{loaded:.0} CPU-ms to load, {:.2} a line", (cpu_milliseconds()? - loaded) / lines.len() as f64);
    let status = fs::read_to_string("/proc/self/status")?;
    for line in status.lines().filter(|line| ["VmHWM", "RssAnon", "RssFile"].iter().any(|key| line.starts_with(key))) {
        println!("{line}");
    }
    Ok(())
}
