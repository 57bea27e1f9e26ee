//! Named methods that turn wordnets and text into multilingual embeddings.
