package command

import (
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/view"
	"tuppence/models"
)

// allCommands is the page of /help that lists every command.
const allCommands = "all"

// help answers /help with one short screen or, given a word, with the page of a command or a topic.
func help(c *Call) (Answer, error) {
	words := strings.Fields(strings.Trim(c.Args, "/?"))
	if len(words) == 0 {
		return show(c.helpHome())
	}
	subject := c.helpSubject(words)
	if command, ok := Named(subject); ok {
		return show(c.commandHelp(command))
	}
	if subject == allCommands {
		return show(c.commandList(view.Page{}, All()))
	}
	if c.View.Has("topic." + subject) {
		return show(c.topicHelp(subject))
	}
	if len(words) > 1 {
		return Answer{}, c.usage()
	}
	return show(c.searchHelp(words[0]))
}

// helpSubject gives the English name of the command or the topic that all the words stand for, or else the words.
func (c *Call) helpSubject(words []string) string {
	text := models.Fold(strings.Join(words, " "))
	if _, ok := Named(text); ok {
		return text
	}
	own := c.View.Glossary()
	for _, find := range []func([]string) (string, int){own.Names.English, own.Topics.English, lang.GlossaryOf(lang.English).Topics.English} {
		if subject, length := find(words); length == len(words) {
			return subject
		}
	}
	return text
}

func helpButton(label, subject string) view.Control {
	return view.PageButton(label, "help", subject, "turned")
}

func (c *Call) helpHome() view.Page {
	page := view.Say(c.View.Say("help.home"), c.View.Say("usage.help"))
	var buttons []view.Control
	for _, topic := range Topics() {
		if len(c.allowed(topic.Commands())) > 0 {
			buttons = append(buttons, helpButton(c.View.Word("topic."+topic.Name), topic.Name))
		}
	}
	page.AddControls(2, buttons...)
	return page
}

func (c *Call) allowed(commands []Command) []Command {
	return slices.DeleteFunc(commands, func(command Command) bool { return command.checkRole(c.me()) != nil })
}

// typed is a command's name in the household's language.
func (c *Call) typed(command Command) chat.Line {
	return chat.Line{{Text: c.View.Glossary().FromEnglish("/"+command.Name, nil), Use: chat.Typed}}
}

func (c *Call) commandHelp(command Command) view.Page {
	page := view.Say(c.View.Say("menu."+command.Name).Bold(), c.View.Say("usage."+command.Name))
	if strings.Contains(page.String(), " 214") {
		page.Add(c.View.Say("help.number").Italic())
	}
	topic := topicOf(command)
	page.AddControls(1, helpButton("‹ "+c.View.Word("topic."+topic), topic))
	return page
}

// topicHelp also draws the topics that have no button and no commands, such as loans.
func (c *Call) topicHelp(name string) view.Page {
	page := view.Say(c.View.Say("topic." + name).Bold())
	if c.View.Has("help." + name) {
		page.Add(c.View.Say("help." + name))
	}
	commands := c.allowed(Topic{Name: name}.Commands())
	page = c.commandList(page, commands)
	c.addCommandButtons(&page, commands)
	page.AddControls(1, helpButton(c.View.Word("button.all_topics"), ""))
	return page
}

func (c *Call) commandList(page view.Page, commands []Command) view.Page {
	if len(page.Blocks) > 0 && len(commands) > 0 {
		page.Gap()
	}
	for _, command := range c.allowed(commands) {
		page.Add(view.Dots(c.typed(command), c.View.Say("menu."+command.Name)))
	}
	return page
}

// addCommandButtons adds a button for each command's examples.
func (c *Call) addCommandButtons(page *view.Page, commands []Command) {
	var buttons []view.Control
	for _, command := range commands {
		buttons = append(buttons, helpButton(c.View.Say("button.help_on", c.typed(command)).String(), command.Name))
	}
	page.AddControls(2, buttons...)
}

// searchHelp lists the commands whose help has a word that starts like this one.
func (c *Call) searchHelp(word string) view.Page {
	const shortestWord, mostFound = 3, 6
	start := models.Fold(word)
	found := slices.DeleteFunc(c.allowed(All()), func(command Command) bool {
		words := models.Words(c.View.Word("menu."+command.Name) + " " + c.View.Say("usage."+command.Name).String())
		return len(start) < shortestWord || !slices.ContainsFunc(words, func(w string) bool { return strings.HasPrefix(w, start) })
	})
	switch len(found) {
	case 0:
		page := c.helpHome()
		page.Blocks = append(view.Say(c.View.Say("help.nothing", chat.Quote(models.Shorten(word, maxQuotedChars)))).Blocks, page.Blocks...)
		return page
	case 1:
		return c.commandHelp(found[0])
	}
	found = found[:min(len(found), mostFound)]
	page := c.commandList(view.Page{}, found)
	c.addCommandButtons(&page, found)
	return page
}
