//! A loaded ONNX graph: the one place that talks to ONNX Runtime.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use ort::environment::Environment;
use ort::session::builder::{AutoDevicePolicy, SessionBuilder};
use ort::session::{Session, SessionInputValue, SessionOutputs};
use ort::value::Tensor;
use tokio::sync::OnceCell;

use crate::error::with_causes;
use crate::fetch::Cache;
use crate::{ModelError, ModelSettings};

/// On a CPU the fused operator takes several times as long as the addition and the normalisation that it replaces.
const SLOW_OPTIMIZERS: &str = "SkipLayerNormFusion";
const WEIGHTS_FOLDER: &str = "session.model_external_initializers_file_folder_path";

/// A process can load the library only once.
static ENVIRONMENT: OnceCell<Environment> = OnceCell::const_new();

/// ONNX Runtime, ready to load graphs.
pub(crate) struct Runtime {
    environment: &'static Environment,
    threads: usize,
}

impl Runtime {
    pub(crate) async fn start(settings: &ModelSettings) -> Result<Self, ModelError> {
        let open = || async {
            let library = Cache::new(settings).runtime().await?;
            let builder = ort::init_from(library).map_err(unloadable)?;
            builder.with_telemetry(false).build().map_err(|error| ModelError::Runtime(error.to_string()))
        };
        let environment = ENVIRONMENT.get_or_try_init(open).await?;
        Ok(Self { environment, threads: settings.inference_threads.max(1).into() })
    }

    /// Loads a graph that is built into this program. The weights that it points at are mapped from `folder`.
    pub(crate) fn built_in(&self, graph: &[u8], folder: &Path) -> Result<Network, ModelError> {
        let load =
            || self.builder()?.with_config_entry(WEIGHTS_FOLDER, folder.to_string_lossy())?.commit_from_memory(graph);
        load().map(Network::new).map_err(|error| ModelError::unusable(folder, error))
    }

    pub(crate) fn file(&self, graph: &Path) -> Result<Network, ModelError> {
        let session = self.builder().and_then(|mut builder| builder.commit_from_file(graph));
        session.map(Network::new).map_err(|error| ModelError::unusable(graph, error))
    }

    fn builder(&self) -> ort::Result<SessionBuilder> {
        let builder = Session::builder(self.environment)?;
        let builder = if int8_sums_saturate() { builder.with_precise_qmm()? } else { builder };
        Ok(builder
            // The default would prefer an NPU, which these graphs are not made for.
            .with_auto_device(AutoDevicePolicy::PreferCPU)?
            .with_intra_threads(self.threads)?
            .with_intra_op_spinning(false)?
            .with_disabled_optimizers(SLOW_OPTIMIZERS)?
            // An arena never shrinks after a long text, and a memory pattern is kept for every shape ever seen.
            .with_execution_providers([ort::ep::CPU::default().with_arena_allocator(false).build()])?
            .with_memory_pattern(false)?)
    }
}

/// ort hides the loader's own reason, such as a missing file or an old glibc.
fn unloadable(error: ort::LoadDynamicError) -> ModelError {
    ModelError::Runtime(match error {
        ort::LoadDynamicError::Dlopen { error, path } => format!("{}: {}", path.display(), with_causes(&error)),
        other => other.to_string(),
    })
}

/// Without VNNI, x86 sums signed 8-bit products in 16 bits. The exact kernels take nearly twice as long, and ONNX
/// Runtime would use them on CPUs with VNNI too if it were always asked.
fn int8_sums_saturate() -> bool {
    #[cfg(target_arch = "x86_64")]
    return !(is_x86_feature_detected!("avx512vnni") || is_x86_feature_detected!("avxvnni"));
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// The values of one of a graph's inputs, row by row.
pub(crate) enum Input {
    Integers(Vec<usize>, Vec<i64>),
    Floats(Vec<usize>, Vec<f32>),
}

/// A graph that threads take turns to run.
pub(crate) struct Network {
    session: Mutex<Session>,
    pub(crate) inputs: Vec<String>,
    pub(crate) outputs: Vec<String>,
}

impl Network {
    fn new(session: Session) -> Self {
        let inputs = session.inputs().iter().map(|input| input.name().to_owned()).collect();
        let outputs = session.outputs().iter().map(|output| output.name().to_owned()).collect();
        Self { session: Mutex::new(session), inputs, outputs }
    }

    /// Runs the graph on inputs in its own order, and lets `read` take what it needs from the outputs.
    pub(crate) fn run<T>(
        &self,
        inputs: Vec<Input>,
        read: impl FnOnce(Outputs<'_>) -> Result<T, ModelError>,
    ) -> Result<T, ModelError> {
        let tensors = inputs.into_iter().map(|input| match input {
            Input::Integers(shape, values) => Tensor::from_array((shape, values)).map(SessionInputValue::from),
            Input::Floats(shape, values) => Tensor::from_array((shape, values)).map(SessionInputValue::from),
        });
        let tensors = tensors.collect::<ort::Result<Vec<_>>>().map_err(ModelError::inference)?;
        // A session keeps no state between runs, so a panic elsewhere cannot have left it half changed.
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        read(Outputs(session.run(tensors.as_slice()).map_err(ModelError::inference)?))
    }
}

pub(crate) struct Outputs<'a>(SessionOutputs<'a>);

impl Outputs<'_> {
    /// An output's shape and values.
    pub(crate) fn floats(&self, name: &str) -> Result<(&[i64], &[f32]), ModelError> {
        let (shape, values) = self.get(name)?.try_extract_tensor().map_err(ModelError::inference)?;
        Ok((shape, values))
    }

    pub(crate) fn integers(&self, name: &str) -> Result<&[i64], ModelError> {
        Ok(self.get(name)?.try_extract_tensor().map_err(ModelError::inference)?.1)
    }

    fn get(&self, name: &str) -> Result<&ort::value::DynValue, ModelError> {
        self.0.get(name).ok_or_else(|| ModelError::inference(format!("it has no output named {name}")))
    }
}
