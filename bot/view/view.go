// Package view turns plans and reports into replies. It reads no database and
// decides nothing: a card shows exactly what its plan holds.
package view

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/models"
	"tuppence/models/money"
)

// View words things for one household on one day.
type View struct {
	*lang.Locale
	House *models.Household
	Today models.Day
	// Viewer is whom it words things for, if that is one member. Examples use only names that they may know.
	Viewer models.Member
}

// New makes a view in the household's locale.
func New(house *models.Household, today models.Day) View {
	return View{Locale: lang.For(house.Locale), House: house, Today: today}
}

// maxCardChars leaves room under every platform's limit for one message.
const maxCardChars = 2800

func size(lines []chat.Line) (chars int) {
	for _, line := range lines {
		chars++
		for _, span := range line {
			chars += utf8.RuneCountInString(span.Text)
		}
	}
	return chars
}

func when(condition bool, line chat.Line) chat.Line {
	if condition {
		return line
	}
	return nil
}

// Dots joins the parts of a line.
func Dots(parts ...chat.Line) chat.Line { return chat.Join(" · ", parts...) }

// Money writes the household's currency with its sign, and any other with its code.
func (v View) Money(a money.Amount) string {
	switch a.Currency {
	case "":
		return "?"
	case v.House.Currency:
		return v.WithSign(a)
	}
	return v.WithCode(a)
}

// Amount is Money as part of a line.
func (v View) Amount(a money.Amount) chat.Line { return chat.Text(v.Money(a)) }

// Base is Amount for a figure in the household's currency.
func (v View) Base(minor int64) chat.Line { return v.Amount(v.House.Base(minor)) }

// Date is a day as part of a line.
func (v View) Date(day models.Day) chat.Line { return chat.Text(v.Day(day, v.Today)) }

// Number writes "#214".
func Number(n models.Number) chat.Line { return chat.Text("#" + strconv.FormatInt(int64(n), 10)) }

// maxArgChars keeps a quoted mistake from filling the chat.
const maxArgChars = 400

// Arg writes one value.
func (v View) Arg(arg models.MessageArg) chat.Line {
	switch {
	case arg.Term != "":
		return v.Say(arg.Term, chat.Quote(arg.Names[0]), chat.Quote(arg.Names[1]))
	case arg.Day != "":
		return v.Date(arg.Day)
	case arg.Amount.Currency != "":
		return v.Amount(arg.Amount)
	}
	return chat.Quote(models.Shorten(arg.Text, maxArgChars))
}

// Note words a note.
func (v View) Note(note models.Message) chat.Line {
	args := make([]chat.Line, len(note.Args))
	for i, arg := range note.Args {
		args[i] = v.Arg(arg)
	}
	return v.Say(note.Key, args...)
}

// Why words the cause of a refusal, and what to do next.
func (v View) Why(r *models.Refusal) chat.Line {
	return v.Note(models.NewMessage("refusal."+string(r.Reason), r.Args...))
}

// Refusal is Why, and the assurance that nothing was saved.
func (v View) Refusal(r *models.Refusal) chat.Line {
	return chat.Join(" ", v.Why(r), v.Say("nothing_saved"))
}

// Member is a member's name.
func (v View) Member(id models.MemberID) chat.Line { return chat.Quote(v.House.Member(id).Name) }

// Account is an account's name.
func (v View) Account(id models.AccountID) chat.Line { return chat.Quote(v.House.Account(id).Name) }

// Category is a category's name.
func (v View) Category(id models.CategoryID) chat.Line { return chat.Quote(v.House.Category(id).Name) }

// Tag writes "#rome".
func (v View) Tag(id models.TagID) chat.Line { return chat.Quote("#" + v.House.Tag(id).Name) }

func joinEach[T any](separator string, items []T, write func(T) chat.Line) chat.Line {
	parts := make([]chat.Line, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return chat.Join(separator, parts...)
}

// HouseholdName tells a household by its people, since it has no name of its own.
func HouseholdName(house *models.Household) string {
	people := strings.Join(models.Names(house.ActiveMembers(models.Guest)), ", ")
	return models.Shorten(people, 36) + " (" + string(house.Currency) + ")"
}
