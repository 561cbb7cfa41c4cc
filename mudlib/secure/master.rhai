// The object that the driver asks about game policy.
