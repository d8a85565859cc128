package assist

import (
	"encoding/json"
	"slices"
	"testing"

	"tuppence/agent/tools"
	"tuppence/bot/command"
)

// offered lists the values of one field of a tool.
func offered(t *testing.T, name, field string) []string {
	tool, _ := Tools().Named(name)
	var schema struct {
		Properties map[string]struct{ Enum []string }
	}
	if err := json.Unmarshal(tool.Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	return schema.Properties[field].Enum
}

func TestEachCommandIsReachableOrLeftOutOnPurpose(t *testing.T) {
	var reached []string
	for _, name := range slices.Concat(offered(t, tools.Show, "page"), offered(t, tools.ProposeSetup, "what")) {
		c, known := command.Named(name)
		if !known || c.Run == nil {
			t.Errorf("the tools offer %q, which cannot be run", name)
		}
		reached = append(reached, c.Name)
	}
	for _, c := range command.All() {
		_, hasTool := Tools().Named(ownTool[c.Name])
		reachable := hasTool || slices.Contains(reached, c.Name)
		if reachable == slices.Contains(leftOut, c.Name) {
			t.Errorf("/%s must be either reachable or in leftOut", c.Name)
		}
	}
	for _, name := range []string{"members", "settings", "keys", "logins", "erase"} {
		if slices.Contains(reached, name) {
			t.Errorf("a model can reach /%s", name)
		}
	}
}
