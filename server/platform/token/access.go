package token

import "context"

// Access is a caller's permission level.
type Access int

// AccessOwner is the level of a caller that a listener admits without a token.
const (
	AccessOwner Access = iota
	AccessAgent
	AccessAgentWithRoutes
)

// CanReadRoutes reports whether the caller may read the owner's coordinates.
func (a Access) CanReadRoutes() bool { return a != AccessAgent }

type accessKey struct{}

// WithAccess returns a copy of ctx that carries access.
func WithAccess(ctx context.Context, access Access) context.Context {
	return context.WithValue(ctx, accessKey{}, access)
}

// AccessFromContext returns the access that ctx carries, or else AccessOwner.
func AccessFromContext(ctx context.Context) Access {
	access, _ := ctx.Value(accessKey{}).(Access)
	return access
}
