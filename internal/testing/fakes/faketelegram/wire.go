package faketelegram

// These are the Bot API's objects, with the fields that the server fills.

type wireUpdate struct {
	ID         int64             `json:"update_id"`
	Message    *wireMessage      `json:"message,omitempty"`
	Edited     *wireMessage      `json:"edited_message,omitempty"`
	Tap        *wireTap          `json:"callback_query,omitempty"`
	Membership *wireMemberChange `json:"my_chat_member,omitempty"`
}

type wireUser struct {
	ID            int64  `json:"id"`
	IsBot         bool   `json:"is_bot"`
	FirstName     string `json:"first_name"`
	Username      string `json:"username,omitempty"`
	CanJoinGroups bool   `json:"can_join_groups,omitempty"`
	CanReadAll    bool   `json:"can_read_all_group_messages,omitempty"`
}

var botUser = wireUser{ID: BotID, IsBot: true, FirstName: "Tuppence", Username: Username}

type wireChat struct {
	ID        int64  `json:"id"`
	Type      string `json:"type"`
	Title     string `json:"title,omitempty"`
	FirstName string `json:"first_name,omitempty"`
	IsForum   bool   `json:"is_forum,omitempty"`
}

type wireMessage struct {
	ID       int64        `json:"message_id"`
	From     wireUser     `json:"from,omitzero"`
	Chat     wireChat     `json:"chat"`
	Date     int64        `json:"date"`
	EditDate int64        `json:"edit_date,omitempty"`
	Thread   int64        `json:"message_thread_id,omitempty"`
	InTopic  bool         `json:"is_topic_message,omitempty"`
	ReplyTo  *wireMessage `json:"reply_to_message,omitempty"`
	Origin   *wireOrigin  `json:"forward_origin,omitempty"`
	Album    string       `json:"media_group_id,omitempty"`

	Text            string           `json:"text,omitempty"`
	Entities        []wireEntity     `json:"entities,omitempty"`
	Caption         string           `json:"caption,omitempty"`
	CaptionEntities []wireEntity     `json:"caption_entities,omitempty"`
	Rich            *wireRichMessage `json:"rich_message,omitempty"`
	Photo           []wireFile       `json:"photo,omitempty"`
	Voice           *wireFile        `json:"voice,omitempty"`
	Document        *wireFile        `json:"document,omitempty"`

	OpensTopic *wireTopic `json:"forum_topic_created,omitempty"`
	Joined     []wireUser `json:"new_chat_members,omitempty"`
	Left       *wireUser  `json:"left_chat_member,omitempty"`
	MovedTo    int64      `json:"migrate_to_chat_id,omitempty"`
	MovedFrom  int64      `json:"migrate_from_chat_id,omitempty"`
}

type wireOrigin struct {
	Type   string   `json:"type"`
	Date   int64    `json:"date"`
	Sender wireUser `json:"sender_user"`
}

type wireRichMessage struct {
	Blocks []wireParagraph `json:"blocks"`
}

type wireParagraph struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

type wireEntity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Length int    `json:"length"`
}

type wireFile struct {
	ID       string `json:"file_id"`
	UniqueID string `json:"file_unique_id"`
	Size     int    `json:"file_size,omitempty"`
	Name     string `json:"file_name,omitempty"`
	MIME     string `json:"mime_type,omitempty"`
	Path     string `json:"file_path,omitempty"`
	Width    int    `json:"width,omitempty"`
	Height   int    `json:"height,omitempty"`
	Duration int    `json:"duration,omitempty"`
}

type wireTopic struct {
	Name   string `json:"name"`
	Colour int    `json:"icon_color"`
}

type wireTap struct {
	ID       string      `json:"id"`
	From     wireUser    `json:"from"`
	Message  wireMessage `json:"message"`
	Instance string      `json:"chat_instance"`
	Data     string      `json:"data"`
}

type wireMemberChange struct {
	Chat wireChat   `json:"chat"`
	From wireUser   `json:"from"`
	Date int64      `json:"date"`
	Old  wireMember `json:"old_chat_member"`
	New  wireMember `json:"new_chat_member"`
}

type wireMember struct {
	Status string   `json:"status"`
	User   wireUser `json:"user"`
}

type wireWebhook struct {
	URL            string `json:"url"`
	OwnCertificate bool   `json:"has_custom_certificate"`
	Pending        int    `json:"pending_update_count"`
	ErrorDate      int64  `json:"last_error_date,omitempty"`
	Error          string `json:"last_error_message,omitempty"`
}
