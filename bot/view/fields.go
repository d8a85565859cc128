package view

import (
	"strings"

	"tuppence/bot/chat"
	"tuppence/models"
)

// field is one thing that a card says about a record. Its label is the message "field.<name>".
type field struct {
	name  string
	value chat.Line
}

func (v View) onOff(on bool) chat.Line {
	if on {
		return v.Say("on")
	}
	return v.Say("off")
}

func (v View) dateIfAny(day models.Day) chat.Line { return when(day != "", v.Date(day)) }

func (v View) labelled(fields []field) (lines []chat.Line) {
	for _, f := range fields {
		if f.value.String() != "" {
			lines = append(lines, v.Say("field", v.Say("field."+f.name), f.value))
		}
	}
	return lines
}

func (v View) differences(before, after []field) []chat.Line {
	var changed []field
	for i, f := range after {
		was, now := before[i].value, f.value
		if was.String() == now.String() {
			continue
		}
		none := chat.Text("–")
		if was.String() == "" {
			was = none
		} else if now.String() == "" {
			now = none
		}
		changed = append(changed, field{f.name, chat.Join(" → ", bracketed(was), bracketed(now))})
	}
	return v.labelled(changed)
}

// bracketed sets a transfer's own arrow apart from the one between before and after.
func bracketed(value chat.Line) chat.Line {
	if !strings.Contains(value.String(), " → ") {
		return value
	}
	return chat.Join("", chat.Text("("), value, chat.Text(")"))
}

// describe writes the changes to records of one type. The first field names a record.
func describe[T any, P models.Row[T]](v View, noun string, changes []models.Change[T], fields func(*T) []field) (lines []chat.Line) {
	for _, c := range changes {
		after := fields(c.After)
		_, _, _, retired := P(c.After).Head()
		if c.Before == nil {
			lines = append(lines, v.Say("change.new."+noun, after[0].value).Bold())
			if details := Dots(v.labelled(after[1:])...); len(details) > 0 {
				lines = append(lines, details)
			}
			continue
		}
		before, verb := fields(c.Before), "change.change"
		if _, _, _, was := P(c.Before).Head(); *retired && !*was {
			verb = "change.remove"
		} else if *was && !*retired {
			verb = "change.restore"
		}
		lines = append(lines, v.Say(verb, chat.Join(" ", v.Say("noun."+noun), before[0].value)).Bold())
		lines = append(lines, v.differences(before, after)...)
	}
	return lines
}
