package faketelegram

import (
	"context"
	"net"
	"sync"
)

// Pipes is a network in memory, so that the server can run on a testing/synctest clock.
type Pipes struct {
	calls  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

// NewPipes makes a value for Options.Listener.
func NewPipes() *Pipes { return &Pipes{calls: make(chan net.Conn), closed: make(chan struct{})} }

// Dial connects to the server, whatever the address.
func (p *Pipes) Dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	select {
	case p.calls <- far:
		return near, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// Accept implements net.Listener.
func (p *Pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.calls:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// Close implements net.Listener.
func (p *Pipes) Close() error {
	p.once.Do(func() { close(p.closed) })
	return nil
}

// Addr implements net.Listener.
func (p *Pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }
