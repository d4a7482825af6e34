-- Redis checks that it could take writes before it runs a script, so there is nothing to do.
return 1
