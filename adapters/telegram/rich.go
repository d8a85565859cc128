package telegram

import (
	"cmp"
	"encoding/json"
	"strings"
)

// richMessage is styled or pasted text, which comes as blocks and with no plain text.
type richMessage struct {
	Blocks []richBlock `json:"blocks"`
}

// richBlock has the fields of every kind of block, and of a list's item.
// An item's label is left out, since "1." would be read as an amount.
type richBlock struct {
	Summary    richText     `json:"summary"`
	Text       richText     `json:"text"`
	Expression string       `json:"expression"`
	Blocks     []richBlock  `json:"blocks"`
	Items      []richBlock  `json:"items"`
	Cells      [][]richText `json:"cells"`
	Caption    richText     `json:"caption"`
	Photo      []file       `json:"photo"`
}

// flatten gives the message's lines, and the sizes of its first photo.
func (m richMessage) flatten() (text string, photo []file) {
	var lines []string
	addLine := func(line string) {
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	var walk func([]richBlock)
	walk = func(blocks []richBlock) {
		for _, block := range blocks {
			addLine(string(block.Summary))
			addLine(string(block.Text))
			addLine(block.Expression)
			walk(block.Blocks)
			walk(block.Items)
			for _, row := range block.Cells {
				addLine(joinRichText(row, " "))
			}
			addLine(string(block.Caption))
			if photo == nil {
				photo = block.Photo
			}
		}
	}
	walk(m.Blocks)
	return strings.Join(lines, "\n"), photo
}

// richText is text with its styles taken off.
type richText string

// UnmarshalJSON reads a string, a list of rich texts, or an object that styles one.
func (t *richText) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(t))
	case '[':
		var parts []richText
		err := json.Unmarshal(data, &parts)
		*t = richText(joinRichText(parts, ""))
		return err
	case '{':
		var styled struct {
			Text       richText `json:"text"`
			Emoji      richText `json:"alternative_text"`
			Expression richText `json:"expression"`
		}
		err := json.Unmarshal(data, &styled)
		*t = cmp.Or(styled.Text, styled.Emoji, styled.Expression)
		return err
	}
	return nil
}

func joinRichText(parts []richText, separator string) string {
	plain := make([]string, len(parts))
	for i, part := range parts {
		plain[i] = string(part)
	}
	return strings.Join(plain, separator)
}
