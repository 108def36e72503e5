//! The parser's position among the tokens, which it can go back to.

use std::str::FromStr;

use logos::{Lexer, Logos};

use super::{Failure, Result, Token};

/// The current token, and the means to go on. A clone is a bookmark.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    lexer: Lexer<'a, Token>,
    pub token: Token,
    pub text: &'a str,
    previous_end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        let mut cursor = Cursor { lexer: Token::lexer(text), token: Token::End, text: "", previous_end: 0 };
        cursor.advance();
        cursor
    }

    /// Moves on, and returns the token that was current.
    pub fn advance(&mut self) -> &'a str {
        self.previous_end = self.lexer.span().end;
        self.token = self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Unknown));
        std::mem::replace(&mut self.text, if self.token == Token::End { "" } else { self.lexer.slice() })
    }

    /// The position one token further.
    pub fn peek(&self) -> Cursor<'a> {
        let mut next = self.clone();
        next.advance();
        next
    }

    /// The white space and comments before the current token.
    pub fn gap(&self) -> &'a str {
        &self.lexer.source()[self.previous_end..self.lexer.span().start]
    }

    pub fn starts_line(&self) -> bool {
        self.token == Token::End || self.gap().contains(['\n', '\r'])
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.text == text;
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    pub fn take(&mut self, token: Token) -> Result<&'a str> {
        if self.token == token { Ok(self.advance()) } else { self.expected(&format!("a {token:?}").to_lowercase()) }
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T> {
        let Ok(number) = self.text.parse() else { return self.expected("a number") };
        self.advance();
        Ok(number)
    }

    /// By how much the current token deepens brackets.
    pub fn depth_change(&self) -> isize {
        match self.text {
            "(" | "[" | "{" | "<" => 1,
            ")" | "]" | "}" | ">" => -1,
            _ => 0,
        }
    }

    pub fn expected<T>(&self, what: &str) -> Result<T> {
        let found = match self.token {
            Token::End => "the end of the file".to_owned(),
            _ => format!("`{}`", self.text[..self.text.len().min(40)].escape_debug()),
        };
        Err(Box::new(Failure { offset: self.lexer.span().start, message: format!("expected {what}, found {found}") }))
    }
}
