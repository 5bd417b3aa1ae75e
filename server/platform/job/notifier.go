package job

import (
	"context"

	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// notifyingDriver replaces River's SQLite listener, which polls the database 20
// times a second, with a channel. That suffices because only this process inserts jobs.
type notifyingDriver struct {
	*riversqlite.Driver
	notifier *notifier
}

func (d notifyingDriver) GetListener(*riverdriver.GetListenenerParams) riverdriver.Listener {
	return d.notifier
}

// notifier implements riverdriver.Listener. River receives from readyQueues, and Queue.Run from wakeups.
type notifier struct {
	readyQueues chan QueueName
	wakeups     chan struct{}
}

// notify does not block. If a channel is full, the job starts within pollInterval.
func (n *notifier) notify(queueName QueueName) {
	select {
	case n.readyQueues <- queueName:
	default:
	}
	select {
	case n.wakeups <- struct{}{}:
	default:
	}
}

func (n *notifier) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case queueName := <-n.readyQueues:
		return &riverdriver.Notification{Topic: "river_insert", Payload: `{"queue":"` + string(queueName) + `"}`}, nil
	}
}

func (*notifier) Close(context.Context) error            { return nil }
func (*notifier) Connect(context.Context) error          { return nil }
func (*notifier) Listen(context.Context, string) error   { return nil }
func (*notifier) Ping(context.Context) error             { return nil }
func (*notifier) Schema() string                         { return "" }
func (*notifier) SetAfterConnectExec(string)             {}
func (*notifier) Unlisten(context.Context, string) error { return nil }
