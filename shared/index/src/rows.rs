//! The table's columns, and vectors to and from Arrow.

use std::{str::FromStr, sync::Arc};

use arrow::{
    array::{
        Array, ArrayRef, AsArray, FixedSizeListArray, Float16Array, Float32Array, Int32Array, Int64Array, RecordBatch,
        StringArray,
    },
    datatypes::{DataType, Field, Float16Type, Float32Type, Int32Type, Int64Type, Schema, SchemaRef},
};
use half::{f16, slice::HalfFloatSliceExt, vec::HalfFloatVecExt};
use nightjar_core::{RecordId, Seq, UserId};
use nightjar_store::{IndexState, StagedVectors};

use crate::{IndexError, Result};

pub(crate) const USER: &str = "user_id";
pub(crate) const RECORD: &str = "record_id";
pub(crate) const CHUNK: &str = "chunk";
pub(crate) const SEQ: &str = "seq";
pub(crate) const VECTOR: &str = "vector";

/// A table holds half-precision values. Their error is far below that of the 8-bit models that make them.
pub const BYTES_PER_VALUE: usize = size_of::<f16>();

/// The vector space of one embedding model. Vectors of two spaces are never compared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Space {
    pub model: String,
    pub dimensions: usize,
}

/// The embedding of one chunk of one record.
#[derive(Debug, Clone, PartialEq)]
pub struct Vector {
    pub record: RecordId,
    pub chunk: u32,
    /// The write that stored it. A record's newer vectors replace all of its older ones.
    pub seq: Seq,
    pub values: Vec<f32>,
}

impl Vector {
    /// The cosine, given a query of unit length.
    pub fn closeness(&self, query: &[f32]) -> f32 {
        self.values.iter().zip(query).map(|(a, b)| a * b).sum()
    }
}

impl Space {
    /// Fails if the index is another model's.
    pub(crate) fn check(&self, index: &IndexState) -> Result<()> {
        if index.model != self.model {
            return Err(IndexError::OtherModel { index: index.model.clone(), own: self.model.clone() });
        }
        Ok(())
    }

    /// A staged record's vectors. There are none for a removal, or if another model made them.
    ///
    /// They are rounded as the table will round them, so that a result does not change when they get there.
    pub(crate) fn unpack(&self, staged: &StagedVectors) -> Vec<Vector> {
        if staged.model != self.model {
            return Vec::new();
        }
        let vector = |(values, chunk): (&[f32], _)| Vector {
            record: staged.record_id,
            chunk,
            seq: staged.seq,
            values: values.into(),
        };
        Vec::<f16>::from_f32_slice(&staged.values())
            .to_f32_vec()
            .chunks_exact(self.dimensions)
            .zip(0..)
            .map(vector)
            .collect()
    }

    pub(crate) fn schema(&self) -> SchemaRef {
        Arc::new(Schema::new(vec![
            Field::new(USER, DataType::Utf8, false),
            Field::new(RECORD, DataType::Utf8, false),
            Field::new(CHUNK, DataType::Int32, false),
            Field::new(SEQ, DataType::Int64, false),
            Field::new(VECTOR, DataType::new_fixed_size_list(DataType::Float16, self.dimensions as i32, true), false),
        ]))
    }
}

/// `schema` is the table's own, as one that a release before 0.5 made holds single-precision values.
pub(crate) fn to_arrow(schema: SchemaRef, rows: &[(UserId, Vector)]) -> Result<RecordBatch> {
    let Ok(DataType::FixedSizeList(component, dimensions)) = schema.field_with_name(VECTOR).map(Field::data_type)
    else {
        return Err(schema_mismatch());
    };
    let vectors = || rows.iter().map(|(_, vector)| vector);
    let values: Vec<f32> = vectors().flat_map(|vector| vector.values.iter().copied()).collect();
    let values: ArrayRef = match component.data_type() {
        DataType::Float16 => Arc::new(Float16Array::from_iter_values(Vec::<f16>::from_f32_slice(&values))),
        _ => Arc::new(Float32Array::from(values)),
    };
    let lists = FixedSizeListArray::try_new(component.clone(), *dimensions, values, None);
    let columns: Vec<ArrayRef> = vec![
        Arc::new(StringArray::from_iter_values(rows.iter().map(|(user, _)| user.to_string()))),
        Arc::new(StringArray::from_iter_values(vectors().map(|vector| vector.record.to_string()))),
        Arc::new(Int32Array::from_iter_values(vectors().map(|vector| vector.chunk.cast_signed()))),
        Arc::new(Int64Array::from_iter_values(vectors().map(|vector| vector.seq.0))),
        Arc::new(lists.map_err(lancedb::Error::from)?),
    ];
    Ok(RecordBatch::try_new(schema, columns).map_err(lancedb::Error::from)?)
}

fn floats(values: &dyn Array) -> Option<Vec<f32>> {
    match values.as_primitive_opt::<Float16Type>() {
        Some(halves) => Some(halves.values().to_f32_vec()),
        None => Some(values.as_primitive_opt::<Float32Type>()?.values().to_vec()),
    }
}

pub(crate) fn from_arrow(batch: &RecordBatch) -> Result<Vec<Vector>> {
    let read = || {
        let records = batch.column_by_name(RECORD)?.as_string_opt::<i32>()?;
        let chunks = batch.column_by_name(CHUNK)?.as_primitive_opt::<Int32Type>()?;
        let seqs = batch.column_by_name(SEQ)?.as_primitive_opt::<Int64Type>()?;
        let vectors = batch.column_by_name(VECTOR)?.as_fixed_size_list_opt()?;
        let row = |row| {
            Some(Vector {
                record: records.value(row).parse().ok()?,
                chunk: chunks.value(row).try_into().ok()?,
                seq: Seq(seqs.value(row)),
                values: floats(&vectors.value(row))?,
            })
        };
        (0..batch.num_rows()).map(row).collect::<Option<_>>()
    };
    read().ok_or_else(schema_mismatch)
}

/// Each row's id in this column, with the write that stored it.
pub(crate) fn writes<Id: FromStr>(batch: &RecordBatch, column: &str) -> Result<Vec<(Id, Seq)>> {
    let read = || {
        let ids = batch.column_by_name(column)?.as_string_opt::<i32>()?;
        let seqs = batch.column_by_name(SEQ)?.as_primitive_opt::<Int64Type>()?;
        ids.iter().zip(seqs).map(|(id, seq)| Some((id?.parse().ok()?, Seq(seq?)))).collect::<Option<_>>()
    };
    read().ok_or_else(schema_mismatch)
}

fn schema_mismatch() -> IndexError {
    IndexError::Damaged("a row does not fit the table's schema".to_owned())
}
