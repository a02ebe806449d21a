package shaped

import "context"

// A meter counts the work of a search, and says when that must stop.
type meter struct {
	ctx         context.Context
	done, limit int64
	// nextLook is when to look at the context again.
	nextLook int64
	// err is why the search must stop, or nil.
	err error
}

// allow lets the search do so much more work from now.
func (m *meter) allow(work int64) { m.limit = m.done + work }

func (m *meter) add(work int) {
	const workPerLook = 1 << 16
	m.done += int64(work)
	if m.done < m.nextLook || m.err != nil {
		return
	}
	m.nextLook = m.done + workPerLook
	m.err = m.ctx.Err()
	if m.err == nil && m.done > m.limit {
		m.err = ErrGaveUp
	}
}
