"""The process in which a Runner runs code: the only place where any code at all can be stopped.

It is a fresh interpreter on every platform, as with multiprocessing's spawn method, but it does
not import the caller's main module, so a script needs no `if __name__` guard.
"""
