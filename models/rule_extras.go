package models

import (
	"strconv"
	"strings"
)

// NumberList is whole numbers with spaces between, so that a record which holds a list can still be compared and stored in one column.
type NumberList string

// ListOf writes some numbers as a list.
func ListOf[N ~int64](numbers []N) NumberList {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.FormatInt(int64(n), 10)
	}
	return NumberList(strings.Join(texts, " "))
}

// NumbersIn reads what ListOf wrote.
func NumbersIn[N ~int64](list NumberList) (numbers []N) {
	for text := range strings.FieldsSeq(string(list)) {
		n, _ := strconv.ParseInt(text, 10, 64)
		numbers = append(numbers, N(n))
	}
	return numbers
}

// Portions gives the members who share the rule's cost, by their present names. It is empty if all the adults do.
func (r Rule) Portions(house *Household) (among []Portion) {
	weights := NumbersIn[int64](r.Weights)
	for i, member := range NumbersIn[MemberID](r.Sharers) {
		among = append(among, Portion{Name: house.Member(member).Name, Weight: weights[i]})
	}
	return among
}

// On is the rule as it stands on a day, with the later amount once that holds.
func (r Rule) On(day Day) Rule {
	if r.LaterFrom != "" && day >= r.LaterFrom {
		r.AmountMinor, r.LaterFrom, r.LaterMinor = r.LaterMinor, "", 0
	}
	return r
}
