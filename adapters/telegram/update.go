package telegram

// These are the parts of an update that the bot reads. The library's own types
// decode everything, so an oddity in a field of no interest would lose a message.

type update struct {
	ID         *int64        `json:"update_id"`
	Message    *message      `json:"message"`
	Edited     *message      `json:"edited_message"`
	Tap        *callback     `json:"callback_query"`
	Membership *memberChange `json:"my_chat_member"`
}

// allowedUpdates is sent every time, since Telegram remembers the last list that anyone gave.
var allowedUpdates = []string{"message", "edited_message", "callback_query", "my_chat_member"}

type user struct {
	ID        int64  `json:"id"`
	IsBot     bool   `json:"is_bot"`
	FirstName string `json:"first_name"`
	Language  string `json:"language_code"`
}

type chatInfo struct {
	ID   int64  `json:"id"`
	Type string `json:"type"`
}

// place is where a message is: all that a tap needs of its card.
type place struct {
	ID      int      `json:"message_id"`
	Chat    chatInfo `json:"chat"`
	Thread  int      `json:"message_thread_id"`
	InTopic bool     `json:"is_topic_message"`
}

type message struct {
	place
	From          *user          `json:"from"`
	SenderChat    *struct{}      `json:"sender_chat"`
	AutoForwarded bool           `json:"is_automatic_forward"`
	Date          int64          `json:"date"`
	ReplyTo       *original      `json:"reply_to_message"`
	Forwarded     *forwardOrigin `json:"forward_origin"`

	Text            string       `json:"text"`
	Entities        []entity     `json:"entities"`
	Caption         string       `json:"caption"`
	CaptionEntities []entity     `json:"caption_entities"`
	Rich            *richMessage `json:"rich_message"`

	Photo     []file    `json:"photo"`
	Document  *file     `json:"document"`
	Voice     *file     `json:"voice"`
	Audio     *file     `json:"audio"`
	Animation *struct{} `json:"animation"`
	Album     string    `json:"media_group_id"`

	Joined    []user `json:"new_chat_members"`
	Left      *user  `json:"left_chat_member"`
	MovedTo   int64  `json:"migrate_to_chat_id"`
	MovedFrom int64  `json:"migrate_from_chat_id"`
}

type forwardOrigin struct {
	// Date is when the message was first sent.
	Date int64 `json:"date"`
}

// original is the message that another replies to.
type original struct {
	ID         int       `json:"message_id"`
	From       user      `json:"from"`
	OpensTopic *struct{} `json:"forum_topic_created"`
}

// entity marks part of a text, counted in UTF-16 units.
type entity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Length int    `json:"length"`
	User   user   `json:"user"`
}

type file struct {
	ID        string `json:"file_id"`
	Name      string `json:"file_name"`
	MIME      string `json:"mime_type"`
	SizeBytes int64  `json:"file_size"`
	Width     int64  `json:"width"`
	Height    int64  `json:"height"`
}

type callback struct {
	ID      string `json:"id"`
	From    *user  `json:"from"`
	Message *place `json:"message"`
	Data    string `json:"data"`
}

type memberChange struct {
	Chat chatInfo   `json:"chat"`
	From *user      `json:"from"`
	Date int64      `json:"date"`
	Old  membership `json:"old_chat_member"`
	New  membership `json:"new_chat_member"`
}

type membership struct {
	Status   string `json:"status"`
	IsMember bool   `json:"is_member"`
}

func (m membership) present() bool {
	if m.Status == "restricted" {
		return m.IsMember
	}
	return m.Status == "member" || m.Status == "administrator"
}
