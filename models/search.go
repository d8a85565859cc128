package models

import (
	"slices"
	"strconv"
)

// TagTerm is a tag's key in the search index. No folded word starts with "#".
func TagTerm(tag TagID) string { return "#" + strconv.FormatInt(int64(tag), 36) }

// Terms lists the keys under which the search index holds an entry.
func (e *Entry) Terms() []string {
	if e == nil || e.Void {
		return nil
	}
	terms := Words(e.Description)
	for _, tag := range e.Tags {
		terms = append(terms, TagTerm(tag))
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// SpentMinor is what the entry adds to spending, in the household's currency.
func (e *Entry) SpentMinor() int64 {
	if e.Spends() {
		return -e.Worth.Minor
	}
	return 0
}
