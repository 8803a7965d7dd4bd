//! Compressed PDF streams, for pages and for fonts.

use pdf_writer::{Filter, Pdf, Ref};

pub fn write_compressed(pdf: &mut Pdf, id: Ref, data: &[u8]) {
    const LEVEL: u8 = 3;
    pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(data, LEVEL)).filter(Filter::FlateDecode);
}
