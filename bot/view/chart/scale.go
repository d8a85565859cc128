package chart

import "math"

// scale is the values at the two ends of an axis.
type scale struct{ low, high int64 }

// at is a value's place on the axis, from 0 to 1.
func (s scale) at(minor int64) float64 {
	return (float64(minor) - float64(s.low)) / max(float64(s.high)-float64(s.low), 1)
}

// scale holds every value and the grid. It holds zero too, except for a line
// that stays far from zero, whose changes would otherwise not show.
func (c *Chart) scale() scale {
	if len(c.Grid) > 0 {
		return scale{c.Grid[0].Minor, c.Grid[len(c.Grid)-1].Minor}
	}
	s := scale{math.MaxInt64, math.MinInt64}
	for _, point := range c.Points {
		for _, value := range point.Values {
			s = scale{min(s.low, value.Minor), max(s.high, value.Minor)}
		}
	}
	farFromZero := s.low > s.high/2 || s.high < s.low/2
	if c.Kind == Line && farFromZero && s.low < s.high {
		return s
	}
	return scale{min(s.low, 0), max(s.high, 0)}
}

// maxGridSteps is how many steps of the grid the values may span.
const maxGridSteps = 4

// SetGrid marks the scale in steps of 1, 2 or 5 times a power of ten, none smaller than unitMinor. Text words each mark.
func (c *Chart) SetGrid(unitMinor int64, text func(minor int64) string) {
	c.Grid = nil
	s := c.scale()
	step := roundStep(unitMinor, s.high/maxGridSteps-s.low/maxGridSteps)
	first := s.low - (s.low%step+step)%step
	for minor := first; len(c.Grid) < 2 || minor-step < s.high; minor += step {
		c.Grid = append(c.Grid, Value{minor, text(minor)})
	}
}

func roundStep(unit, atLeast int64) int64 {
	for power := unit; ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if step >= atLeast {
				return step
			}
		}
	}
}
