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
		_, _, _, wasRetired := P(c.Before).Head()
		lines = append(lines, v.recordChange(noun, fields(c.Before), after, *wasRetired, *retired)...)
	}
	return lines
}

// recordChange writes a change to a record as a title and a sentence for each field that the title leaves out.
func (v View) recordChange(noun string, before, after []field, wasRetired, retired bool) []chat.Line {
	record := chat.Join(" ", v.Say("noun."+noun), before[0].value)
	title := v.Say("change.change", record)
	var sentences []chat.Line
	for i, f := range after {
		was := before[i].value
		switch {
		case was.String() == f.value.String():
		case i == 0 && retired == wasRetired && f.name != "category":
			title = v.Say("change.rename", record, f.value)
		default:
			sentences = append(sentences, v.fieldChange(f.name, was, f.value))
		}
	}
	if retired && !wasRetired {
		title = v.Say("change.remove", record)
	} else if wasRetired && !retired {
		title = v.Say("change.restore", record)
	}
	return append([]chat.Line{title.Bold()}, sentences...)
}

// fieldChange says what becomes of one field. A field may have sentences of its own, "sentence.<name>.<how>", or a
// subject for the general ones, "subject.<name>". With neither, its label serves as the subject.
func (v View) fieldChange(name string, was, now chat.Line) chat.Line {
	how := "changed"
	switch off := v.Word("off"); {
	case was.String() == "" || was.String() == off:
		how = "set"
	case now.String() == "" || now.String() == off:
		how = "cleared"
	}
	if own := "sentence." + name + "." + how; v.Has(own) {
		return v.Say(own, was, now)
	}
	subject := "subject." + name
	if !v.Has(subject) {
		subject = "field." + name
	}
	return v.Say("sentence."+how, bracketed(was), bracketed(now), v.Say(subject))
}
