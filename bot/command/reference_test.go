package command_test

import (
	"strings"
	"testing"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/lang"
	"tuppence/internal/testing/reference"
	"tuppence/models"
)

func markdown(line chat.Line) string {
	var text strings.Builder
	for _, span := range line {
		if span.Use == chat.Typed {
			span.Text = "`" + span.Text + "`"
		}
		text.WriteString(span.Text)
	}
	return text.String()
}

const referenceOpening = `# Chat commands

Send ` + "`/help`" + ` to read these pages in the chat. There, the examples have today's date and your household's own names and language.
In Slack, write ` + "`/tuppence month` for `/month`" + `. A command that changes something answers with a card, and nothing is saved until you tap Confirm.
In the examples, 214 is the number of an entry, which its receipt shows.
`

func TestTheReferenceListsEveryChatCommand(t *testing.T) {
	english := lang.For(lang.English)
	who := map[models.Role]string{"": "Everyone", models.Guest: "Everyone", models.Child: "Everyone but guests", models.Adult: "Adults", models.Owner: "Owners"}
	page := referenceOpening
	for _, topic := range command.Topics() {
		page += "\n## " + english.Word("topic."+topic.Name) + "\n\n"
		if english.Has("help." + topic.Name) {
			page += strings.ReplaceAll(markdown(english.Say("help."+topic.Name)), "\n", "\n\n") + "\n\n"
		}
		var rows [][]string
		for _, known := range topic.Commands() {
			if who[known.Role] == "" {
				t.Errorf("/%s: no words say who has the role %q", known.Name, known.Role)
			}
			examples := strings.ReplaceAll(strings.TrimPrefix(markdown(english.Say("usage."+known.Name)), "Try: "), "\n", " ")
			rows = append(rows, []string{"`/" + known.Name + "`", english.Word("menu." + known.Name), who[known.Role], examples})
		}
		page += reference.Table([]string{"Command", "What it does", "Who", "Examples"}, rows)
	}
	page += "\n## Commands in your language\n\nThe English names work in every household. A household also has the names of its own language.\n\n"
	languages := []string{"de", "es", "fr", "pt"}
	var rows [][]string
	for _, known := range command.All() {
		row := []string{"`/" + known.Name + "`"}
		for _, language := range languages {
			row = append(row, "`"+lang.GlossaryOf(language).FromEnglish("/"+known.Name, nil)+"`")
		}
		rows = append(rows, row)
	}
	page += reference.Table([]string{"English", "German", "Spanish", "French", "Portuguese"}, rows)
	reference.Check(t, "../../docs/chat-commands.md", page)
}

func TestACommandsNameInALanguageMeansOnlyThatCommand(t *testing.T) {
	for _, language := range lang.Languages() {
		names := lang.GlossaryOf(language).Names
		for english, list := range names {
			meant, _ := command.Named(english)
			for own := range strings.SplitSeq(list, ", ") {
				found, _ := names.English([]string{own})
				got, isEnglish := command.Named(own)
				if !isEnglish {
					got, _ = command.Named(found)
				}
				if got.Name != meant.Name {
					t.Errorf("%s: /%s means /%s, want /%s", language, own, got.Name, meant.Name)
				}
			}
		}
	}
}
