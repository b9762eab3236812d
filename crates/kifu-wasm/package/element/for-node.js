// A page that is rendered on a server imports the element there too, where there is nothing to define.
