package tools

import (
	"slices"

	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/report"
)

// Memory is what the server has shown in one conversation, and so all that a model may change. It is stored as JSON.
type Memory struct {
	// Shown holds entries at the versions that were shown, the latest last.
	Shown []action.Target `json:"shown,omitempty"`
	// Query is the latest one that was answered.
	Query *report.Query `json:"query,omitempty"`
}

// maxShown is how many entries a conversation remembers.
const maxShown = 200

// Show remembers some saved entries. One that is masked or deleted cannot be changed, and is left out.
func (m *Memory) Show(entries ...*models.Entry) {
	for _, e := range entries {
		if e.Number == 0 || e.Masked || e.Void {
			continue
		}
		m.Shown = slices.DeleteFunc(m.Shown, func(t action.Target) bool { return t.Number == e.Number })
		m.Shown = append(m.Shown, action.Target{Number: e.Number, Version: e.Version})
	}
	m.Shown = m.Shown[max(0, len(m.Shown)-maxShown):]
}

func (m *Memory) find(number models.Number) (action.Target, bool) {
	i := slices.IndexFunc(m.Shown, func(t action.Target) bool { return t.Number == number })
	if i < 0 {
		return action.Target{}, false
	}
	return m.Shown[i], true
}

// requireShown refuses an entry that the model may not change.
func (m *Memory) requireShown(number models.Number) error {
	if _, shown := m.find(number); !shown {
		return Malformed("entry %d has not been shown: find the entry with query and list, then use its number", number)
	}
	return nil
}
