package command

import (
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/view"
)

func help(c *Call) (Answer, error) {
	if command, ok := Named(strings.TrimPrefix(c.Args, "/")); ok {
		return show(view.Say(c.View.Say("menu."+command.Name).Bold(), c.View.Say("usage."+command.Name)))
	} else if len(strings.Fields(c.Args)) > 1 {
		return Answer{}, c.usage()
	}
	page := view.Say(c.View.Say("help.entries"))
	page.Gap()
	for _, command := range All() {
		if c.me().Role.Covers(command.Role) {
			page.Add(view.Dots(chat.Line{{Text: "/" + command.Name, Use: chat.Typed}}, c.View.Say("menu."+command.Name)))
		}
	}
	page.Gap()
	page.Add(c.View.Say("usage.help"))
	return show(page)
}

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
