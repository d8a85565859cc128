package terminal

import "testing"

func TestComplete(t *testing.T) {
	words := []string{"/month", "/members", "Groceries", "Eating out", "Transport", "Travel", "Épicerie", "Épargne"}
	for typed, want := range map[string]string{
		"/mo": "/month ", "/m": "/m", "/budget gro": "/budget Groceries ", "pizza 9 eat": "pizza 9 Eating out ",
		"tr": "Tra", "é": "Ép", "zzz": "zzz", "tea ": "tea ",
	} {
		if got := complete(typed, words); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}
