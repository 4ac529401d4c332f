//! What the fuzz targets run. The workspace's tests run the same code on kept and seeded inputs.

pub mod readers;
pub mod saves;
