//! Every file that Nightjar downloads, pinned by size and SHA-256.

use std::env::consts::{ARCH, OS};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pinned {
    pub(crate) name: &'static str,
    pub(crate) bytes: u64,
    pub(crate) sha256: &'static str,
}

/// A model on the Hugging Face hub.
#[derive(Debug)]
pub(crate) struct Published {
    pub(crate) owner: &'static str,
    pub(crate) name: &'static str,
    pub(crate) commit: &'static str,
    pub(crate) files: [Pinned; 2],
}

/// An official ONNX Runtime wheel on PyPI, and the library inside it.
#[derive(Debug)]
pub(crate) struct Wheel {
    pub(crate) platform: &'static str,
    pub(crate) archive: Pinned,
    pub(crate) library: Pinned,
}

pub(crate) const TOKENIZER: &str = "tokenizer.json";
const WEIGHTS: &str = "model.safetensors";

pub(crate) const E5: Published = Published {
    owner: "intfloat",
    name: "e5-small-v2",
    commit: "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    files: [
        Pinned {
            name: TOKENIZER,
            bytes: 711_396,
            sha256: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
        },
        Pinned {
            name: WEIGHTS,
            bytes: 133_466_304,
            sha256: "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
        },
    ],
};

pub(crate) const MULTILINGUAL: Published = Published {
    owner: "sentence-transformers",
    name: "paraphrase-multilingual-MiniLM-L12-v2",
    commit: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files: [
        Pinned {
            name: TOKENIZER,
            bytes: 9_081_518,
            sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        },
        Pinned {
            name: WEIGHTS,
            bytes: 470_641_600,
            sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        },
    ],
};

pub(crate) const RERANKER: Published = Published {
    owner: "cross-encoder",
    name: "ms-marco-MiniLM-L6-v2",
    commit: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    files: [
        Pinned {
            name: TOKENIZER,
            bytes: 711_396,
            sha256: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
        },
        Pinned {
            name: WEIGHTS,
            bytes: 90_870_598,
            sha256: "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
        },
    ],
};

pub(crate) const DEBERTA: Published = Published {
    owner: "cross-encoder",
    name: "nli-deberta-v3-xsmall",
    commit: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    files: [
        Pinned {
            name: TOKENIZER,
            bytes: 8_656_624,
            sha256: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
        },
        Pinned {
            name: WEIGHTS,
            bytes: 283_353_172,
            sha256: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        },
    ],
};

static WHEELS: [Wheel; 4] = [
    Wheel {
        platform: "linux-x86_64",
        archive: Pinned {
            name: "onnxruntime-1.32.0-cp312-cp312-manylinux_2_28_x86_64.whl",
            bytes: 27_780_211,
            sha256: "99e1074c4b2197accd5073052a465361be17b89c093b8ffb6e6bd8f986c52df8",
        },
        library: Pinned {
            name: "libonnxruntime.so.1.32.0",
            bytes: 34_824_680,
            sha256: "6c1585d1bbf45b0712ea4a21b705c5fcb4ba04ff2e30f1fbf81a49faf658638f",
        },
    },
    Wheel {
        platform: "linux-aarch64",
        archive: Pinned {
            name: "onnxruntime-1.32.0-cp312-cp312-manylinux_2_28_aarch64.whl",
            bytes: 23_196_724,
            sha256: "e36c187006e7a7c8b8d6d57f1a209dd63f52430dca6c282b177718ad6b841054",
        },
        library: Pinned {
            name: "libonnxruntime.so.1.32.0",
            bytes: 27_165_936,
            sha256: "49852228a93995158b2a813d4df487d47a1b76b0eaa894507ef49e91b6d7954a",
        },
    },
    Wheel {
        platform: "macos-aarch64",
        archive: Pinned {
            name: "onnxruntime-1.32.0-cp312-cp312-macosx_14_0_arm64.whl",
            bytes: 22_519_308,
            sha256: "d52510bbbcc880c13b826f7d75cdf33ac5cf0bb864d960000fc29ce73f0cb83e",
        },
        library: Pinned {
            name: "libonnxruntime.1.32.0.dylib",
            bytes: 35_272_344,
            sha256: "fa585fabbea65b823b9a8f7e27d46aee3989d1be7e36b528203d3a1fd613aae7",
        },
    },
    // The last release built for Intel Macs.
    Wheel {
        platform: "macos-x86_64",
        archive: Pinned {
            name: "onnxruntime-1.23.2-cp312-cp312-macosx_13_0_x86_64.whl",
            bytes: 19_157_705,
            sha256: "218295a8acae83905f6f1aed8cacb8e3eb3bd7513a13fe4ba3b2664a19fc4a6b",
        },
        library: Pinned {
            name: "libonnxruntime.1.23.2.dylib",
            bytes: 30_819_512,
            sha256: "41e7960eccef34f60ca21d091d37bc97d0e70a0b4ce902babf5f795a76e1af74",
        },
    },
];

/// The wheel for this machine, if there is one.
pub(crate) fn wheel() -> Option<&'static Wheel> {
    WHEELS.iter().find(|wheel| wheel.platform.split_once('-') == Some((OS, ARCH)))
}
