package command

func stats(c *Call) (Answer, error) {
	if c.Args != "" {
		return Answer{}, c.usage()
	}
	origins, err := c.Reader.Stats()
	if err != nil {
		return Answer{}, err
	}
	return c.report(c.View.Stats(origins))
}
