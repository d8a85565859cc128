package command

import (
	"tuppence/bot/chat"
	"tuppence/bot/lang"
)

// Menu is the platforms' command menu, by language.
func Menu() map[string][]chat.Command {
	menus := map[string][]chat.Command{}
	for _, language := range lang.Languages() {
		words := lang.WordingOf(language)
		for _, command := range All() {
			if description := words.Text("menu." + command.Name); description != "" {
				menus[language] = append(menus[language], chat.Command{Name: command.Name, Description: description})
			}
		}
	}
	return menus
}
