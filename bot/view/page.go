package view

import (
	"tuppence/bot/chat"
	"tuppence/gate"
)

// Page is a reply whose buttons have meanings, and no tokens yet.
type Page struct {
	chat.Reply
	Controls [][]Control
	// Files go before the reply, so that its buttons stay last in the chat.
	Files []chat.Reply
}

// Control is a button.
type Control struct {
	Label string
	gate.Meaning
}

// Say is a page of lines.
func Say(lines ...chat.Line) Page { return Page{Reply: chat.Say(lines...)} }

// CommandButton is a button that stands for a typed command.
func CommandButton(label, command, args string) Control {
	return Control{label, gate.Meaning{Verb: gate.Run, Command: command, Args: args}}
}

// PageButton is a Run button whose answer takes the place of its own message, as when turning a page.
func PageButton(label, command, args, page string) Control {
	control := CommandButton(label, command, args)
	control.Page = page
	return control
}

// AddControls appends buttons, so many to a row.
func (p *Page) AddControls(perRow int, controls ...Control) {
	for len(controls) > 0 {
		row := controls[:min(perRow, len(controls))]
		p.Controls, controls = append(p.Controls, row), controls[len(row):]
	}
}
