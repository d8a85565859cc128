// Package models holds the records of a household's books and the plans that
// change them. They are plain data: nothing here reads a database or a network.
package models
