package faketelegram

import (
	"encoding/json"
	"net/http"
	"time"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
)

// send is sendMessage or, given the parameter that holds a file, sendPhoto or sendDocument.
func (s *Server) send(c *call, fileParam string) (*wireMessage, *refusal) {
	shown, refused := s.readContent(c, fileParam)
	if refused != nil {
		return nil, refused
	}
	r, refused := s.reach(c)
	if refused != nil {
		return nil, refused
	}
	m := &message{markup: c.params["text"], keyboard: c.params["reply_markup"]}
	m.From, m.Date = botUser, s.dateOf(time.Time{})
	m.Thread = c.number("message_thread_id")
	if m.Thread != 0 {
		if opening := r.messages[m.Thread]; opening == nil || opening.OpensTopic == nil {
			return nil, refuse(http.StatusBadRequest, "message thread not found")
		}
		m.InTopic = true
	}
	if refused := s.spend(r); refused != nil {
		return nil, refused
	}
	if shown.File == nil {
		m.Text = shown.Text
	} else {
		m.Caption = shown.Text
		s.attach(&m.wireMessage, &fakes.Upload{Kind: chat.AttachmentKind(fileParam), Name: shown.File.Name, Data: shown.File.Data})
	}
	r.botSpoke = true
	return c.show(shown, r, r.add(m)), nil
}

func (s *Server) editMessageText(c *call) (*wireMessage, *refusal) {
	shown, refused := s.readContent(c, "")
	if refused != nil {
		return nil, refused
	}
	r, refused := s.reach(c)
	if refused != nil {
		return nil, refused
	}
	m := r.messages[c.number("message_id")]
	switch {
	case m == nil:
		return nil, refuse(http.StatusBadRequest, "message to edit not found")
	case m.From.ID != BotID:
		return nil, refuse(http.StatusBadRequest, "message can't be edited")
	case m.hasFile():
		return nil, refuse(http.StatusBadRequest, "there is no text in the message to edit")
	case m.markup == c.params["text"] && m.keyboard == c.params["reply_markup"]:
		return nil, refuse(http.StatusBadRequest, "message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message")
	}
	if refused := s.spend(r); refused != nil {
		return nil, refused
	}
	m.markup, m.keyboard = c.params["text"], c.params["reply_markup"]
	m.Text, m.EditDate, shown.Edited = shown.Text, s.dateOf(time.Time{}), true
	return c.show(shown, r, m), nil
}

// show gives a copy of the message, to be encoded once the lock is released.
func (c *call) show(shown fakes.Shown, r *room, m *message) *wireMessage {
	shown.Chat, shown.Thread, shown.Message = r.id(), m.topic(), m.ref()
	c.shown = &shown
	return new(m.wireMessage)
}

// readContent checks a message's text, file and buttons, and gives them as a reader sees them.
func (s *Server) readContent(c *call, fileParam string) (shown fakes.Shown, refused *refusal) {
	textParam, maxCharacters := "text", 4096
	if fileParam != "" {
		textParam, maxCharacters = "caption", 1024
		shown.File, refused = readUpload(c, fileParam)
		if refused != nil {
			return shown, refused
		}
	}
	text, err := readText(c.params[textParam], c.params["parse_mode"])
	if err != nil {
		return shown, malformed("can't parse entities: " + err.Error())
	}
	shown.Text = text.visible()
	if !s.options.SkipSpec {
		shown.Live = text.live()
	}
	if shown.Text == "" && fileParam == "" {
		return shown, malformed("message text is empty")
	}
	if utf8.RuneCountInString(shown.Text) > maxCharacters {
		return shown, malformed("message " + textParam + " is too long")
	}
	shown.Buttons, refused = readKeyboard(c.params["reply_markup"])
	return shown, refused
}

func readKeyboard(markup string) (buttons []chat.Button, refused *refusal) {
	if markup == "" {
		return nil, nil
	}
	var keyboard struct {
		Rows [][]struct {
			Text  string `json:"text"`
			Data  string `json:"callback_data"`
			Style string `json:"style"`
		} `json:"inline_keyboard"`
	}
	if json.Unmarshal([]byte(markup), &keyboard) != nil || keyboard.Rows == nil {
		return nil, malformed(`field "inline_keyboard" must be of type Array`)
	}
	for _, row := range keyboard.Rows {
		for _, key := range row {
			if key.Text == "" || key.Data == "" || len(key.Data) > 64 {
				return nil, malformed("BUTTON_DATA_INVALID")
			}
			buttons = append(buttons, chat.Button{Label: key.Text, Token: key.Data, Primary: key.Style == "primary"})
		}
	}
	if len(buttons) > 100 {
		return nil, malformed("reply markup is too long")
	}
	return buttons, nil
}

func (s *Server) answerCallbackQuery(c *call) *refusal {
	id := c.params["callback_query_id"]
	note, open := s.taps[id]
	note.Text = c.params["text"]
	if utf8.RuneCountInString(note.Text) > 200 {
		return malformed("MESSAGE_TOO_LONG")
	}
	if !open {
		return refuse(http.StatusBadRequest, "query is too old and response timeout expired or query ID is invalid")
	}
	delete(s.taps, id)
	if c.params["show_alert"] == "true" {
		s.alerts++
	}
	c.shown = &note
	return nil
}

func (s *Server) setMyCommands(c *call) *refusal {
	var commands []struct {
		Name        string `json:"command"`
		Description string `json:"description"`
	}
	if json.Unmarshal([]byte(c.params["commands"]), &commands) != nil || len(commands) > 100 {
		return malformed("BOT_COMMANDS_TOO_MUCH")
	}
	language := c.params["language_code"]
	if len(language) != 0 && len(language) != 2 {
		return malformed("invalid language code specified")
	}
	var menu []chat.Command
	for _, command := range commands {
		if length := utf8.RuneCountInString(command.Description); !patterns().commandName.MatchString(command.Name) || length < 1 || length > 256 {
			return malformed("BOT_COMMAND_INVALID")
		}
		menu = append(menu, chat.Command(command))
	}
	s.menus[language] = menu
	return nil
}
