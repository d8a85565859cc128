package fakeslack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"tuppence/bot/chat"
)

// view is a message as a reader meets it.
type view struct {
	hasBlocks  bool
	paragraphs []string
	live       []string
	buttons    []chat.Button
}

func (v *view) text() string { return strings.Join(v.paragraphs, "\n") }

// node is any block, element or text object.
type node struct {
	Type     string
	Elements []node
	// Text is a string or a text object, and Style a word or an object.
	Text, Style json.RawMessage
	Value       string
	URL, Range  string
	BlockID     string `json:"block_id"`
	ActionID    string `json:"action_id"`
	User        string `json:"user_id"`
	Channel     string `json:"channel_id"`
	Group       string `json:"usergroup_id"`
}

func (n node) literal() (text string) {
	_ = json.Unmarshal(n.Text, &text)
	return text
}

func (n node) textObject() (text node) {
	_ = json.Unmarshal(n.Text, &text)
	return text
}

func invalid(detail string) error { return fault("invalid_blocks", detail) }

func within(what string, count, least, most int) error {
	if count < least || count > most {
		return invalid(fmt.Sprintf("%s: %d is outside %d to %d", what, count, least, most))
	}
	return nil
}

func fits(what, text string, least, most int) error {
	return within(what, utf8.RuneCountInString(text), least, most)
}

// render shows the blocks or, without any, the text. A text behind blocks still notifies whoever it names.
func render(blocksJSON, text string, p parsing) (view, error) {
	var v view
	var blocks []node
	if blocksJSON != "" && json.Unmarshal([]byte(blocksJSON), &blocks) != nil {
		return v, fault("invalid_blocks_format", "blocks is not a JSON array of blocks")
	}
	v.addMarkup(text, p)
	v.hasBlocks = len(blocks) > 0
	if v.hasBlocks {
		v.paragraphs = nil
	}
	err := within("blocks", len(blocks), 0, 50)
	for _, block := range blocks {
		err = cmp.Or(err, fits("block_id", block.BlockID, 0, 255), v.addBlock(block))
	}
	return v, err
}

// addBlock knows only the two kinds that the bot has a use for.
func (v *view) addBlock(block node) error {
	switch block.Type {
	case "actions":
		return v.addButtons(block.Elements)
	case "rich_text":
		return v.addRichText(block.Elements)
	}
	return invalid("a block of type " + block.Type)
}

func (v *view) addButtons(buttons []node) error {
	err, seen := within("actions", len(buttons), 1, 25), map[string]bool{}
	for _, button := range buttons {
		label := button.textObject()
		if button.Type != "button" || label.Type != "plain_text" {
			return invalid("an action that is not a button with a plain label")
		}
		if button.ActionID != "" && seen[button.ActionID] {
			return invalid("a repeated action_id")
		}
		seen[button.ActionID] = true
		err = cmp.Or(err, fits("label", label.literal(), 1, 75), fits("value", button.Value, 0, 2000), fits("action_id", button.ActionID, 0, 255))
		v.buttons = append(v.buttons, chat.Button{Label: label.literal(), Token: button.Value, Primary: string(button.Style) == `"primary"`})
	}
	return err
}

func (v *view) addRichText(parts []node) error {
	for i, part := range parts {
		if part.Type != "rich_text_section" && part.Type != "rich_text_preformatted" && part.Type != "rich_text_quote" {
			return invalid("rich text of type " + part.Type)
		}
		var b strings.Builder
		for _, run := range part.Elements {
			target := cmp.Or(run.URL, run.User, run.Channel, run.Group, run.Range)
			switch {
			case run.Type == "text" && run.literal() != "":
				b.WriteString(run.literal())
			case run.Type != "text" && target != "":
				v.live = append(v.live, target)
				b.WriteString(cmp.Or(run.literal(), target))
			default:
				return invalid("an empty run of type " + run.Type)
			}
		}
		text := b.String()
		if part.Type == "rich_text_section" && i < len(parts)-1 {
			text = strings.TrimSuffix(text, "\n") // The next part starts a line in any case.
		}
		v.paragraphs = append(v.paragraphs, text)
	}
	return nil
}
