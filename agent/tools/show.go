package tools

type show struct {
	Page  string `json:"page" jsonschema:"The command whose page to show."`
	About string `json:"about,omitempty" jsonschema:"What would follow the command, such as 2026-03, a person's name or csv. For help, any command's name."`
}

func (a show) run(c *Context) (Result, error) {
	lines, err := c.Commands.Show(a.Page, a.About)
	return Result{Lines: lines}, err
}
