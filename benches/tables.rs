//! Cutting a table into trimmed cells, beside the `csv` crate's own reader.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use lexwalk::io::Table;

mod support;

const ROWS: u64 = 100_000;

fn split(criterion: &mut Criterion) {
    let text: String = (0..ROWS).map(|row| format!("Q{row},Q{}\n", 7 * row)).collect();
    let mut group = criterion.benchmark_group("tables");
    group.throughput(Throughput::Elements(ROWS));
    group.bench_function("Table", |bencher| {
        bencher.iter(|| {
            let mut table = Table::new(text.as_bytes(), "edges.csv".as_ref()).unwrap();
            while table.next_row().unwrap().is_some() {}
        });
    });
    group.bench_function("csv", |bencher| {
        bencher.iter(|| {
            let mut reader =
                csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(text.as_bytes());
            let mut record = csv::StringRecord::new();
            while reader.read_record(&mut record).unwrap() {}
        });
    });
}

criterion_group!(name = benches; config = support::brief(); targets = split);
criterion_main!(benches);
