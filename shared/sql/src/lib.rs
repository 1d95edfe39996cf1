//! SQL with named parameters. Use these macros through `nightjar_store`.
//!
//! `{expression}` binds the value of a Rust expression. In the methods of a user's scope, `$user` binds the user's id
//! and `$seq` the scope's `seq`. Values are never written into the text. Each text is registered when the program is
//! linked, so that one test can check them all against the schema.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Error, Ident, LitStr, Token, parse::ParseStream, parse::Parser, punctuated::Punctuated};

/// A whole statement: `sql!("SELECT * FROM memories WHERE user_id = $user AND id = {id}")`.
#[proc_macro]
pub fn sql(input: TokenStream) -> TokenStream {
    let expand = |input: ParseStream| {
        let (text, values) = number_parameters(&input.parse()?)?;
        Ok(quote!(::nightjar_store::positional_sql!(#text #(, #values)*)))
    };
    expand.parse(input).unwrap_or_else(Error::into_compile_error).into()
}

/// An expression for the query builder, after the tables that it is valid for: `sql_expr!(memories, "tags @> {tags}")`.
/// A parameter may be another expression.
#[proc_macro]
pub fn sql_expr(input: TokenStream) -> TokenStream {
    let expand = |input: ParseStream| {
        let tables = Punctuated::<Ident, Token![|]>::parse_separated_nonempty(input)?;
        input.parse::<Token![,]>()?;
        let (text, values) = number_parameters(&input.parse()?)?;
        let checks = tables.iter().map(|table| format!("SELECT {text} FROM {table}"));
        Ok(quote!({
            #(::nightjar_store::register_sql!(#checks);)*
            ::nightjar_store::sql::expr(#text, ::std::vec![#(::nightjar_store::sql::bind(&#values)),*])
        }))
    };
    expand.parse(input).unwrap_or_else(Error::into_compile_error).into()
}

/// The text with `$1`, `$2` and so on, and the expression for each. A repeated expression is bound once.
fn number_parameters(literal: &LitStr) -> syn::Result<(String, Vec<proc_macro2::TokenStream>)> {
    let source = literal.value().replace("$user", "{self.user().id}").replace("$seq", "{self.seq()}");
    let (mut text, mut rest, mut values) = (String::new(), source.as_str(), Vec::new());
    while let Some((before, opened)) = rest.split_once('{') {
        let (value, after) = opened.split_once('}').ok_or_else(|| Error::new(literal.span(), "unclosed `{`"))?;
        let index = values.iter().position(|known| *known == value).unwrap_or_else(|| {
            values.push(value);
            values.len() - 1
        });
        text += &format!("{before}${}", index + 1);
        rest = after;
    }
    Ok((text + rest, values.into_iter().map(syn::parse_str).collect::<syn::Result<_>>()?))
}
