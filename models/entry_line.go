package models

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"tuppence/models/money"
)

// BlockSize is how many entry numbers share a block of lines. It is part of the stored format.
const BlockSize = 24

// Block is the block that holds the entry's line.
func (n Number) Block() int64 { return int64(n) / BlockSize }

// Line writes all that a query asks of an entry as one line of text, which starts with its day.
// The migration that made the blocks writes the same text in SQL.
func (e *Entry) Line() string {
	private := ""
	if e.Private {
		private = "1"
	}
	return fmt.Sprintf("%s|%d|%s|%d|%s|%d|%d|%d|%d|%s|%d|%d|%d|%s|%s|%s\n",
		e.Day, e.Number, e.Kind, e.Member, private, e.Account, e.Category, e.Worth.Minor, e.Paid.Minor, e.Paid.Currency,
		e.To, e.Debt, e.RefundOf, jsonList(e.Tags), e.division(), strings.ReplaceAll(e.Description, "\n", " "))
}

// division is the entry's parts, as a list. For one that is partly spent it is an object, with the fields that say how much.
func (e *Entry) division() []byte {
	if !e.IsPartlySpent() {
		return jsonList(e.Parts)
	}
	text, _ := json.Marshal(Extra{Received: e.Received, Interest: e.Interest, Parts: e.Parts, Shares: e.Shares}) // Whole numbers and currency codes always encode.
	return text
}

func (e *Entry) readDivision(text string) error {
	e.Parts, e.Shares, e.Received, e.Interest = nil, nil, money.Amount{}, money.Amount{}
	switch {
	case text == "":
		return nil
	case text[0] == '{':
		return json.Unmarshal([]byte(text), &e.Extra)
	}
	return json.Unmarshal([]byte(text), &e.Parts)
}

func jsonList[T TagID | Part](list []T) []byte {
	if len(list) == 0 {
		return nil
	}
	text, _ := json.Marshal(list) // Whole numbers always encode.
	return text
}

// LineDay is the day of the entry that a line stands for.
func LineDay(line string) Day { return Day(line[:min(len(line), len(FirstDay))]) }

// ReadLine sets the fields that Line wrote, and leaves the others as they are. It reuses the memory of the entry's tags.
func (e *Entry) ReadLine(line string) error {
	f := lineFields{rest: strings.TrimSuffix(line, "\n")}
	e.Day, e.Number, e.Kind = Day(f.text()), Number(f.number()), Kind(f.text())
	e.Member, e.Private = MemberID(f.number()), f.text() != ""
	e.Account, e.Category = AccountID(f.number()), CategoryID(f.number())
	e.Worth.Minor, e.Paid.Minor, e.Paid.Currency = f.number(), f.number(), money.Currency(f.text())
	e.To, e.Debt, e.RefundOf = AccountID(f.number()), DebtID(f.number()), Number(f.number())
	tags, division := f.text(), f.text()
	e.Description, e.Tags = f.rest, e.Tags[:0]
	if tags != "" {
		for tag := range strings.SplitSeq(strings.Trim(tags, "[]"), ",") {
			e.Tags = append(e.Tags, TagID(f.parse(tag)))
		}
	}
	if e.readDivision(division) != nil {
		f.damaged = true
	}
	if f.damaged {
		return fmt.Errorf("the line of entry #%d in its block is damaged", e.Number)
	}
	return nil
}

type lineFields struct {
	rest    string
	damaged bool
}

func (f *lineFields) text() string {
	for i := range len(f.rest) {
		if f.rest[i] == '|' {
			field := f.rest[:i]
			f.rest = f.rest[i+1:]
			return field
		}
	}
	f.damaged = true
	return ""
}

func (f *lineFields) number() int64 { return f.parse(f.text()) }

func (f *lineFields) parse(field string) int64 {
	n, err := strconv.Atoi(field)
	if err == nil {
		return int64(n)
	}
	wide, err := strconv.ParseInt(field, 10, 64) // An int has 32 bits on small machines.
	f.damaged = f.damaged || err != nil
	return wide
}
