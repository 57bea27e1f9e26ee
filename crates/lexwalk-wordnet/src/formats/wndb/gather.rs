//! Making one database of its files.

use std::path::Path;

use lexwalk_core::Result;

use super::kind;
use crate::Format;
use crate::reading::Part;

/// Makes one part of the database files of each folder. `parts` are in the order of their paths.
pub(crate) fn gather(parts: Vec<Part>) -> Result<Vec<Part>> {
    let (mut files, mut parts): (Vec<_>, Vec<_>) =
        parts.into_iter().partition(|part| part.format == Format::Wndb);
    files.sort_by_cached_key(|file| {
        (file.path.parent().map(Path::to_owned), kind(&file.path) as u8)
    });
    let mut files = files.into_iter().peekable();
    while let Some(mut database) = files.next() {
        let folder = database.path.parent().map(Path::to_owned);
        while let Some(file) = files.next_if(|file| file.path.parent() == folder.as_deref()) {
            let mut places = Vec::with_capacity(file.builder.concepts());
            for (concept, id) in file.ids() {
                let place = database.at(file.line_of(concept)).builder.concept(id)?;
                if file.is_declared(concept) {
                    database.declare(place);
                }
                places.push(Some(place));
            }
            if database.source.version.is_empty() && !file.source.version.is_empty() {
                database.source = file.source;
            }
            database.builder.absorb(file.builder, &places)?;
            database.skipped.extend(file.skipped);
            database.spellings.extend(file.spellings);
            database.path = folder.clone().filter(|f| f != Path::new("")).unwrap_or(".".into());
        }
        parts.push(database);
    }
    Ok(parts)
}
